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
