import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { type CandidateFinder, listLikelyPairs, MIN_SHARE, makeCandidateFinder } from './candidates.ts';
import { FULL_ARTICLE, makeClassifier, type Overlap } from './classify.ts';
import { isFalsePositive, isSameArticle } from './false-positives.ts';
import { FingerprintIndex, type Fingerprints, SHINGLE } from './fingerprints.ts';
import { liesMostlyIn, listRanges, measureCoverage, measureLikeness, type Pair, pairWith } from './pair.ts';
import type { Text } from './text.ts';

/**
 * How much of each other two copies span. Short texts need more, because two short posts above a long footer are
 * mostly alike too, and the footer is not yet known to be one.
 */
const COPY_COVERAGE = { short: 0.9, full: 0.75 };

/** The original of a copy has the most votes, unless a digest or a sibling ties with it. */
const MAX_ORIGINALS_TRIED = 3;

/**
 * Finds the texts that repeat earlier ones, in time linear in their length. Each repetition is given once, against the
 * earliest text that has it, so a thousand copies make 999 overlaps. The result is in the order of the later texts.
 */
export function findOverlaps(texts: Text[]): Overlap[] {
  const index = new FingerprintIndex(texts.reduce((sum, text) => sum + text.fingerprints.hashes.length, 0));
  const findCandidates = makeCandidateFinder(index, texts.length);

  // A copy adds only what it doesn't share with its original. Otherwise five copies would make each other boilerplate.
  const copies = new Map<Text, Pair>();
  const indexed = texts.map((text) => {
    const copy = pairWithOriginal(text, texts, findCandidates);
    if (copy) copies.set(text, copy);
    const fingerprints = copy ? selectUnshared(copy) : text.fingerprints;
    index.add(text.id, fingerprints.hashes);
    return fingerprints;
  });

  const classify = makeClassifier(index);
  const overlaps = texts.map((): Overlap[] => []);
  const consider = (pair: Pair): void => {
    const overlap = classify(pair);
    if (overlap && !isFalsePositive(overlap)) overlaps[pair.later.id]?.push(overlap);
  };
  copies.forEach(consider);
  for (const [longer, others] of listLikelyPairs(texts, indexed, findCandidates)) {
    const pair = pairWith(longer);
    for (const { shorter } of others) {
      const [earlier, later] = longer.id < shorter.id ? [longer, shorter] : [shorter, longer];
      if (copies.get(later)?.earlier !== earlier) consider(pair(shorter));
    }
  }
  return traceToPublished(overlaps.flatMap(dropRedundant));
}

/** Pairs a text with the earlier one that it is a copy of, if any. Whole texts are compared, boilerplate and all. */
function pairWithOriginal(text: Text, texts: Text[], findCandidates: CandidateFinder): Pair | undefined {
  const { candidates, rare } = findCandidates(text.id, text.fingerprints);
  const { length } = text.letters;
  const others = candidates
    .filter((candidate) => candidate.rare >= MIN_SHARE * rare)
    .sort((a, b) => b.rare - a.rare || b.common - a.common || a.id - b.id)
    .map(({ id }) => texts[id] as Text)
    .filter(({ letters }) => Math.min(length, letters.length) >= COPY_COVERAGE.full * Math.max(length, letters.length));
  for (const other of others.slice(0, MAX_ORIGINALS_TRIED)) {
    const pair = pairWith(other)(text);
    if (readsAlike(pair) && isSameArticle(pair)) return pair;
  }
  return undefined;
}

function readsAlike(pair: Pair): boolean {
  const share = Math.min(measureCoverage(pair, 'earlier'), measureCoverage(pair, 'later'));
  const identical = share * measureLikeness(pair.passages) * pair.later.letters.length;
  return share >= (identical >= FULL_ARTICLE ? COPY_COVERAGE.full : COPY_COVERAGE.short);
}

/** The fingerprints of what a copy doesn't share with its original. */
function selectUnshared({ later, passages }: Pair): Fingerprints {
  const { hashes, offsets } = later.fingerprints;
  const shared = union(listRanges('later', passages));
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

/** Of one text's overlaps, those that are mostly about a part of it that no better one has accounted for. */
function dropRedundant(overlaps: Overlap[]): Overlap[] {
  let reported: Range[] = [];
  return overlaps
    .sort((a, b) => rank(a) - rank(b) || a.earlier.id - b.earlier.id)
    .filter((overlap) => {
      const ranges = listRanges('later', overlap.evidence);
      if (liesMostlyIn(ranges, reported)) return false;
      reported = union([...reported, ...ranges]);
      return true;
    });
}

/** A digest names the article that it took in before an older one that reads much the same, and passages come last. */
function rank(overlap: Overlap): number {
  if (overlap.inside.length === 0) return 2;
  return overlap.inside.includes('later')
    ? 1
    : 1 - measureCoverage(overlap, 'earlier') * measureLikeness(overlap.passages);
}

/** Where an unread file copies another whose text is published, points it at the published article instead. */
function traceToPublished(overlaps: Overlap[]): Overlap[] {
  const published = new Map<Text, Overlap>();
  return overlaps.map((overlap) => {
    const { earlier, later, inside } = overlap;
    if (!later.metadata.unread || !inside.includes('later')) return overlap;
    if (!earlier.metadata.unread) published.set(later, overlap);
    const source = published.get(earlier);
    if (!source || !inside.includes('earlier')) return overlap;
    const pair = pairWith(source.earlier)(later);
    return pair.passages.length > 0 ? { ...source, ...pair, evidence: pair.passages } : overlap;
  });
}
