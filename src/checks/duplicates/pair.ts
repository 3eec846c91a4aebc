import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { type Chain, makeChainFinder } from './chains.ts';
import { SHINGLE } from './fingerprints.ts';
import { CHARACTER, type Letters } from './letters.ts';
import type { Text } from './text.ts';

/** The two texts of a pair. The later one is the one that repeats. */
export const SIDES = ['earlier', 'later'] as const;

/** One text of a pair. */
export type Side = (typeof SIDES)[number];

/** A chain that two texts share: where it lies in the letters of each, and how much of it is identical. */
export interface Passage extends Record<Side, Range> {
  matched: number;
}

/** Two texts and what they share. */
export interface Pair extends Record<Side, Text> {
  /** In the order of the later text. */
  passages: Passage[];
}

/** A shorter chain is a term or a stock phrase, which shows nothing even in great numbers. */
const MIN_CHAIN = 20 * CHARACTER;

/** Returns the function that pairs `text` with another. Indexing is done once, so pass the longer text here. */
export function pairWith(text: Text): (other: Text) => Pair {
  let findChains: ((scanned: Letters) => Chain[]) | undefined;
  const chainsWith = (letters: Letters): Chain[] => {
    const whole = { start: 0, end: letters.length };
    if (Buffer.compare(text.letters, letters) === 0) return [{ target: whole, scanned: whole, matched: whole.end }];
    findChains ??= makeChainFinder(text.letters, SHINGLE);
    return findChains(letters);
  };
  return (other) => {
    const orient = <Value>(ofText: Value, ofOther: Value): Record<Side, Value> =>
      text.id < other.id ? { earlier: ofText, later: ofOther } : { earlier: ofOther, later: ofText };
    const passages = chainsWith(other.letters)
      .filter(({ matched }) => matched >= MIN_CHAIN)
      .map(({ target, scanned, matched }) => ({ ...orient(target, scanned), matched }))
      .sort((a, b) => a.later.start - b.later.start);
    return { ...orient(text, other), passages };
  };
}

/** Where the passages lie in one of the texts. */
export function listRanges(side: Side, passages: Passage[]): Range[] {
  return passages.map((passage) => passage[side]);
}

/** The share of one text that the passages span, edits inside them included. */
export function measureCoverage(pair: Pair, side: Side): number {
  return measure(listRanges(side, pair.passages)) / pair[side].letters.length;
}

/** The share of the passages that is identical in both texts. */
export function measureLikeness(passages: Passage[]): number {
  let matched = 0;
  let spanned = 0;
  for (const { earlier, later, matched: identical } of passages) {
    matched += identical;
    spanned += Math.max(earlier.end - earlier.start, later.end - later.start);
  }
  return spanned === 0 ? 0 : matched / spanned;
}

/** How many offsets the ranges cover. */
export function measure(ranges: Range[]): number {
  return union(ranges).reduce((sum, { start, end }) => sum + end - start, 0);
}

/** Whether over half of what `ranges` cover lies in `others`. */
export function liesMostlyIn(ranges: Range[], others: Range[]): boolean {
  const outside = measure([...ranges, ...others]) - measure(others);
  return 2 * outside < measure(ranges);
}
