import { union } from '../../document/ranges.ts';
import { type CandidateFinder, MIN_SHARE } from './candidates.ts';
import type { Letters } from './letters.ts';
import { coverage, likeness, type Pair, pairWith, rangesIn, type Text } from './pair.ts';
import { type Fingerprints, SHINGLE } from './shingles.ts';
import { FULL_ARTICLE } from './verdict.ts';

/**
 * How much of each other two copies span. Short texts need more, because two short posts above a long footer are
 * mostly alike too, and the footer is not yet known to be one.
 */
const COPY_COVERAGE = { short: 0.9, full: 0.75 };

/** The original of a copy has the most votes, unless a digest or a sibling ties with it. */
const MAX_ORIGINALS_TRIED = 3;

/** Pairs a text with the earlier one that it is a copy of, if any. Whole texts are compared, boilerplate and all. */
export function pairWithOriginal(
  text: Text,
  texts: Text[],
  findCandidates: CandidateFinder,
  isSameArticle: (pair: Pair) => boolean,
): Pair | undefined {
  const { candidates, rare } = findCandidates(text.id, text.fingerprints);
  const others = candidates
    .filter((candidate) => candidate.rare >= MIN_SHARE * rare)
    .sort((a, b) => b.rare - a.rare || b.common - a.common || a.id - b.id)
    .map(({ id }) => texts[id] as Text)
    .filter((other) => areOfSimilarLength(text.letters, other.letters));
  for (const other of others.slice(0, MAX_ORIGINALS_TRIED)) {
    const pair = pairWith(other)(text);
    if (readsAlike(pair) && isSameArticle(pair)) return pair;
  }
  return undefined;
}

/** The fingerprints of what a copy doesn't share with its original. */
export function novelIn({ later, passages }: Pair): Fingerprints {
  const { hashes, offsets } = later.fingerprints;
  const shared = union(rangesIn('later', passages));
  const kept: number[] = [];
  for (let at = 0, next = 0; at < offsets.length; at++) {
    const offset = offsets[at] as number;
    while ((shared[next]?.end ?? Infinity) < offset + SHINGLE) next++;
    if (offset < (shared[next]?.start ?? Infinity)) kept.push(at);
  }
  return {
    hashes: new Int32Array(kept.map((at) => hashes[at] as number)),
    offsets: new Uint32Array(kept.map((at) => offsets[at] as number)),
  };
}

function areOfSimilarLength(a: Letters, b: Letters): boolean {
  return Math.min(a.length, b.length) >= COPY_COVERAGE.full * Math.max(a.length, b.length);
}

function readsAlike(pair: Pair): boolean {
  const share = Math.min(coverage(pair, 'earlier'), coverage(pair, 'later'));
  const identical = share * likeness(pair.passages) * pair.later.letters.length;
  return share >= (identical >= FULL_ARTICLE ? COPY_COVERAGE.full : COPY_COVERAGE.short);
}
