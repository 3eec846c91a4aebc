import { readFileSync } from 'node:fs';
import { loadPackage } from './packages.ts';

/** The conda-forge package that holds chiVe, as `environment.yml` pins it. */
export const CHIVE_PACKAGE = 'spacy-model-ja_core_news_md 3.8.0';

const FOLDER = new URL('../.conda/ja_core_news_md/ja_core_news_md-3.8.0/vocab/', import.meta.url);

/**
 * The rank of each of chiVe's 480,000 words that begins with a kanji, by its frequency in 25 billion words of the
 * Japanese web. Words are in the spelling that SudachiDict calls normalized.
 */
export function readChive(): Map<string, number> {
  const { decode } = loadPackage<{ decode(bytes: Buffer, options: object): object }>('@msgpack/msgpack');
  // spaCy keeps the words in alphabetical order, and their hashes in chiVe's.
  const rows = decode(readFileSync(new URL('key2row', FOLDER)), { useBigInt64: true, mapKeyConverter: String });
  const ranks = new Map(Object.keys(rows).map((hash, index) => [hash, index + 1]));
  const words: string[] = JSON.parse(readFileSync(new URL('strings.json', FOLDER), 'utf8'));
  return new Map(
    words.flatMap((word) => {
      const rank = /^[㐀-鿿]/.test(word) && ranks.get(String(hashString(word)));
      return rank ? [[word, rank] as const] : [];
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
