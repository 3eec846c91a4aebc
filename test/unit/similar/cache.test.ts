import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BATCH, type Encoder } from '../../../src/checks/similar/encoder.ts';
import { withCache } from '../../../src/checks/similar/vector-cache.ts';
import { scratchFolder } from './scratch.ts';

const byLength: Encoder = async (texts) => texts.map((text) => Float32Array.of(text.length, 1));
const many = Array.from({ length: 2 * BATCH }, (_, i) => `text ${i}`);

/** One run: its vectors, and the texts that it had to embed for them. */
async function run(folder: string, texts: string[], encode = byLength, model = 'model') {
  const spy = vi.fn(encode);
  const cached = await withCache(spy, folder, model);
  spy.mockClear();
  return { vectors: await cached(texts), embedded: spy.mock.calls.flat(2) };
}

test('a second run embeds only what changed, and a repeated text is embedded once', async () => {
  const folder = scratchFolder();
  expect((await run(folder, ['a', 'bb', 'a'])).embedded).toEqual(['a', 'bb']);
  expect(await run(folder, ['ccc', 'a'])).toEqual({ vectors: await byLength(['ccc', 'a']), embedded: ['ccc'] });
  expect((await run(folder, ['bb', 'ccc'])).embedded).toEqual([]);
});

test('each model has its own vectors', async () => {
  const folder = scratchFolder();
  await run(folder, ['a']);
  expect((await run(folder, ['a'], byLength, 'other')).embedded).toEqual(['a']);
  expect((await run(folder, ['a'])).embedded).toEqual([]);
});

test.each([
  ['other values', [1, 0], ['a']],
  ['another size', [0, 1, 0], ['a']],
  ['a little noise', [0.001, 1], []],
])('a model that keeps its name and answers with %s', async (_, values, embedded) => {
  const always =
    (vector: number[]): Encoder =>
    async (texts) =>
      texts.map(() => Float32Array.from(vector));
  const folder = scratchFolder();
  await run(folder, ['a'], always([0, 1]));
  expect((await run(folder, ['a'], always(values))).embedded).toEqual(embedded);
});

test('a run that fails keeps what it had embedded', async () => {
  const folder = scratchFolder();
  const failing: Encoder = (texts) =>
    texts.includes(many[BATCH]) ? Promise.reject(new Error('down')) : byLength(texts);
  await expect(run(folder, many, failing)).rejects.toThrow('down');
  expect((await run(folder, many)).embedded).toEqual(many.slice(BATCH));
});

test('a long run saves as it goes', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratchFolder();
  const savedAtEachCall: boolean[] = [];
  await run(folder, many, (texts) => {
    savedAtEachCall.push(readdirSync(folder).length > 0);
    vi.advanceTimersByTime(60_000);
    return byLength(texts);
  });
  expect(savedAtEachCall).toEqual([false, false, true]);
});

test('a file that is cut short or has any byte changed costs only time', async () => {
  const folder = scratchFolder();
  const cold = await run(folder, ['a', 'bb']);
  const file = path.join(folder, readdirSync(folder)[0]);
  const whole = readFileSync(file);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (at, cut) => {
    writeFileSync(file, cut ? whole.subarray(0, at) : whole.with(at, whole[at] ^ 1));
    expect(await run(folder, ['a', 'bb'])).toEqual(cold);
  });
  await fc.assert(property, { seed: 6, numRuns: 50 });
});

test('so does a cache that cannot be written', async () => {
  const blocked = path.join(scratchFolder(), 'file');
  writeFileSync(blocked, '');
  expect(await run(blocked, ['a'])).toEqual({ vectors: await byLength(['a']), embedded: ['a'] });
});
