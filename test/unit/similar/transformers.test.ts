import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadModel } from '../../../src/checks/similar/transformers.ts';
import { scratchFolder } from './scratch.ts';

const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'onnx/model.onnx'];

/** Stands in for the package, and fails with what it was asked to load. */
const ECHO =
  'exports.pipeline = async (task, model, options) => { throw new Error(model + " " + options.local_files_only); };';

function projectWith(entry: string, files: string[] = []): string {
  const root = scratchFolder();
  for (const name of ['node_modules/@huggingface/transformers/index.js', ...files]) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), entry);
  }
  return root;
}

test('a folder is loaded without the network', async () => {
  const root = projectWith(
    ECHO,
    FILES.map((file) => `models/mine/${file}`),
  );
  await expect(loadModel('models/mine', root)).rejects.toMatchObject({
    message: `Cannot load the model models/mine from its folder: ${path.join(root, 'models/mine')} true`,
  });
});

test('anything else that looks like an id is left to the package', async () => {
  await expect(loadModel('owner/name', projectWith(ECHO))).rejects.toMatchObject({
    message: 'Cannot load the model owner/name from the hub: owner/name false',
    hint: `Check the id and the network, or name a folder. It needs ${FILES.join(', ')}.`,
  });
});

test.each([
  ['./gone', 'No such model folder: ./gone'],
  ['models/gone', 'No such model folder: models/gone'],
  ['a/b/c', 'No such model folder: a/b/c'],
  ['models/half', 'The model folder models/half has no tokenizer_config.json, onnx/model.onnx.'],
])('%s is refused without asking the package', async (name, message) => {
  const root = projectWith(ECHO, ['models/half/config.json', 'models/half/tokenizer.json']);
  await expect(loadModel(name, root)).rejects.toMatchObject({ name: 'GateError', message });
});

test('a broken installation is explained', async () => {
  await expect(loadModel('owner/name', projectWith('throw new Error("no binary");'))).rejects.toMatchObject({
    message: 'Cannot load @huggingface/transformers: no binary',
    hint: 'Run `npm install --save-dev @huggingface/transformers` again.',
  });
});

test.each([
  [8, 8],
  [8192, 512],
  [undefined, 512],
])('a model that states a limit of %s tokens is given %s', async (stated, limit) => {
  const tokenizer = `{ model_max_length: ${stated}, encode: (text) => [...text] }`;
  const { fits } = await loadModel(
    'owner/name',
    projectWith(`exports.pipeline = async () => ({ tokenizer: ${tokenizer} });`),
  );
  expect([fits('あ'.repeat(limit)), fits('あ'.repeat(limit + 1))]).toEqual([true, false]);
});
