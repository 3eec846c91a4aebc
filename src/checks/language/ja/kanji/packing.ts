/**
 * The lexicon is written in ASCII, three digits of base 64 to a character. An engine loads a megabyte of that several
 * times as fast as one of kanji, which every run of the command would wait for, and the order stays the same.
 */
export const PACKED_WIDTH = 3;

/** The digit for zero. The other digits follow it in ASCII. */
const ZERO = 0x30;

/** The packed form of `text`. */
export function pack(text: string): string {
  const codes = Array.from({ length: text.length }, (_, index) => text.charCodeAt(index));
  return String.fromCharCode(
    ...codes.flatMap((code) => [code >> 12, (code >> 6) & 63, code & 63]).map((digit) => digit + ZERO),
  );
}

/** The UTF-16 unit whose digits start at `index`. */
export function unpackAt(packed: string, index: number): number {
  const high = packed.charCodeAt(index) - ZERO;
  const middle = packed.charCodeAt(index + 1) - ZERO;
  return (high << 12) | (middle << 6) | (packed.charCodeAt(index + 2) - ZERO);
}

/** The filter of pairs has this many digits: enough that fewer than one pair in thirty gets through it by chance. */
const FILTER_BITS = 17;

/** A Bloom filter of pairs of characters, as packed digits. A pair sets two bits of one digit. */
export function packPairs(pairs: Iterable<string>): string {
  const digits = new Uint8Array(1 << FILTER_BITS);
  for (const pair of pairs) {
    const hash = hashPair(pair.charCodeAt(0), pair.charCodeAt(1));
    digits[hash >>> (32 - FILTER_BITS)] = (digits[hash >>> (32 - FILTER_BITS)] as number) | pickBits(hash);
  }
  return Array.from(digits, (digit) => String.fromCharCode(digit + ZERO)).join('');
}

/** Whether such a filter may hold a pair. It never denies one that it holds. */
export function mayHoldPair(filter: string, first: number, second: number): boolean {
  const hash = hashPair(first, second);
  const mask = pickBits(hash);
  return ((filter.charCodeAt(hash >>> (32 - FILTER_BITS)) - ZERO) & mask) === mask;
}

/** Fibonacci hashing. */
function hashPair(first: number, second: number): number {
  return Math.imul((first << 16) | second, 0x9e3779b1);
}

/** One of a digit's three low bits and one of its three high bits, chosen by bits of the hash that its place leaves. */
function pickBits(hash: number): number {
  return (1 << ((((hash >>> 8) & 0x7f) * 3) >> 7)) | (8 << (((hash & 0xff) * 3) >> 8));
}
