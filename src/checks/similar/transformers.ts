import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { errorMessage, GateError } from '../../platform/errors.ts';
import type { Model } from './encoder.ts';

const PACKAGE = '@huggingface/transformers';
const HUB_ID = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;
const MODEL_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'onnx/model.onnx'];

/** Attention's cost grows with the square of this, and some tokenizers state no limit at all. */
const MAX_TOKENS = 512;

/** Hardly any text has more characters to a token, so a longer one is cut without being tokenised first. */
const MAX_TOKEN_LENGTH = 5;

/** The part of the package that we use. It is an optional peer, so its own types may not be there. */
interface Transformers {
  pipeline(task: 'feature-extraction', model: string, options: object): Promise<Extractor>;
}

interface Extractor {
  (text: string, options: { pooling: 'mean' }): Promise<{ data: ArrayLike<number> }>;
  tokenizer: { model_max_length?: number; encode(text: string): number[] };
}

/** Loads a pretrained model: the folder `name` from `root` if there is one, or else the hub's model of that id. */
export async function loadModel(name: string, root: string): Promise<Model> {
  const extract = await loadExtractor(name, root);
  const limit = Math.min(extract.tokenizer.model_max_length ?? MAX_TOKENS, MAX_TOKENS);
  return {
    name,
    fits: (text) => text.length <= limit * MAX_TOKEN_LENGTH && extract.tokenizer.encode(text).length <= limit,
    // One at a time: padding wastes a processor's time, and would make a vector depend on the rest of its batch.
    async embed(texts) {
      const vectors: ArrayLike<number>[] = [];
      for (const text of texts) vectors.push((await extract(text, { pooling: 'mean' })).data);
      return vectors;
    },
  };
}

async function loadExtractor(name: string, root: string): Promise<Extractor> {
  const folder = findFolder(name, root);
  const { pipeline } = loadPackage(root);
  try {
    return await pipeline('feature-extraction', folder ?? name, { dtype: 'fp32', local_files_only: Boolean(folder) });
  } catch (error) {
    throw new GateError(
      `Cannot load the model ${name} from ${folder ? 'its folder' : 'the hub'}: ${errorMessage(error)}`,
      `${folder ? 'Download it again.' : 'Check the id and the network, or name a folder.'} It needs ${MODEL_FILES.join(', ')}.`,
    );
  }
}

/** A mistyped path is refused here, so that it is never sent to the hub as an id. */
function findFolder(name: string, root: string): string | undefined {
  const folder = path.resolve(root, name);
  const [owner = ''] = name.split('/');
  if (HUB_ID.test(name) && !existsSync(path.resolve(root, owner))) return undefined;
  const missing = MODEL_FILES.filter((file) => !existsSync(path.join(folder, file)));
  if (missing.length === 0) return folder;
  throw new GateError(
    existsSync(folder) ? `The model folder ${name} has no ${missing.join(', ')}.` : `No such model folder: ${name}`,
    `Name a hub id, or a folder that holds ${MODEL_FILES.join(', ')}.`,
  );
}

/**
 * Looks in the project first, where a copy of us that `npx` fetched would not. `require` goes straight to Node, whereas
 * Vite rewrites an `import()` and fails on a package that isn't installed.
 */
function loadPackage(root: string): Transformers {
  const require = createRequire(import.meta.url);
  let entry: string;
  try {
    entry = require.resolve(PACKAGE, { paths: [root, ...(require.resolve.paths(PACKAGE) ?? [])] });
  } catch {
    throw new GateError(
      `A model needs ${PACKAGE}, which is not installed.`,
      `Run \`npm install --save-dev ${PACKAGE}\`, or leave the model out to use the built-in embedder.`,
    );
  }
  try {
    return require(entry);
  } catch (error) {
    throw new GateError(
      `Cannot load ${PACKAGE}: ${errorMessage(error)}`,
      `Run \`npm install --save-dev ${PACKAGE}\` again.`,
    );
  }
}
