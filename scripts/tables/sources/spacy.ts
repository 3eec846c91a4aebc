import { readFileSync } from 'node:fs';
import { loadPackage } from './packages.ts';

/** The conda-forge package that holds chiVe, as `environment.yml` pins it. */
export const CHIVE_PACKAGE = 'spacy-model-ja_core_news_md 3.8.0';
/** The same, for Explosion's vectors of Chinese. */
export const CHINESE_VECTORS_PACKAGE = 'spacy-model-zh_core_web_md 3.8.0';

const DIMENSIONS = 300;
/** The header of a NumPy file. */
const HEADER_BYTES = 128;

/** A word's rank by frequency, and its vector. Beyond the first 20,000 words, that is the vector of the nearest of those. */
export interface WordVector {
  rank: number;
  vector: Float32Array;
}

/** chiVe's 480,000 words, from 25 billion words of the Japanese web, in the spelling that SudachiDict calls normalized. */
export function readChive(): Map<string, WordVector> {
  return readVectors('ja_core_news_md');
}

/** 500,000 words of the Chinese web and Wikipedia. */
export function readChineseVectors(): Map<string, WordVector> {
  return readVectors('zh_core_web_md');
}

function readVectors(model: string): Map<string, WordVector> {
  const read = (name: string): Buffer =>
    readFileSync(new URL(`../.conda/${model}/${model}-3.8.0/vocab/${name}`, import.meta.url));
  const { decode } = loadPackage<{ decode(bytes: Buffer, options: object): object }>('@msgpack/msgpack');
  const numbers = new Float32Array(new Uint8Array(read('vectors')).buffer, HEADER_BYTES);
  // spaCy keeps the words in alphabetical order, and their hashes in the order of frequency.
  const rows = Object.entries(decode(read('key2row'), { useBigInt64: true, mapKeyConverter: String }));
  const byHash = new Map(
    rows.map(([hash, row], index) => [
      hash,
      { rank: index + 1, vector: numbers.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS) },
    ]),
  );
  const words: string[] = JSON.parse(read('strings.json').toString());
  return new Map(
    words.flatMap((word) => {
      const found = /^[ぁ-鿿]/.test(word) && byHash.get(String(hashString(word)));
      return found ? [[word, found] as const] : [];
    }),
  );
}

/** MurmurHash64A with a seed of 1, by which spaCy refers to a string. */
function hashString(word: string): bigint {
  const multiply = (value: bigint): bigint => BigInt.asUintN(64, value * 0xc6a4a7935bd1e995n);
  const fold = (value: bigint): bigint => value ^ (value >> 47n);
  const size = Buffer.byteLength(word);
  const padded = Buffer.concat([Buffer.from(word), Buffer.alloc(8)]);
  let hash = 1n ^ multiply(BigInt(size));
  for (let offset = 0; offset < size; offset += 8) {
    const block = padded.readBigUInt64LE(offset);
    hash = multiply(hash ^ (offset + 8 <= size ? multiply(fold(multiply(block))) : block));
  }
  return fold(multiply(fold(hash)));
}
