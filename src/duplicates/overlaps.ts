import { union } from '../document/ranges.ts';
import type { Range } from '../document/types.ts';
import { type CandidateFinder, candidateFinder, MIN_VOTES } from './candidates.ts';
import { commonExtent, extent } from './extent.ts';
import { FingerprintIndex } from './fingerprint-index.ts';
import type { Letters } from './letters.ts';
import { coverage, likeness, type Pair, pairWith, rangesIn, type Text } from './pair.ts';
import { type Fingerprints, fingerprint, SHINGLE } from './shingles.ts';
import { FULL_ARTICLE, judge, type Overlap } from './verdict.ts';

/** What the letters can't tell, and the caller can. */
export interface Referee {
  /** Whether two texts that read nearly alike are one article. If not, each counts towards the boilerplate. */
  isSameArticle(pair: Pair): boolean;
  /** Whether an overlap is worth a report. */
  accepts(overlap: Overlap): boolean;
}

/**
 * How much of each other two copies span. Short texts need more, because two short posts above a long footer are
 * mostly alike too, and the footer is not yet known to be one.
 */
const COPY_COVERAGE = { short: 0.9, full: 0.75 };

/** Changing one character in ten leaves about this share of a text's fingerprints. */
const MIN_SHARE = 0.2;

/** The shortest passage has 13 fingerprints on average and seldom fewer than this, where one sentence seldom has more. */
const MIN_STREAK = 9;

/** The original of a copy has the most votes, unless a digest or a sibling ties with it. */
const MAX_ORIGINALS_TRIED = 3;

/**
 * Finds the texts that repeat earlier ones, in time linear in their length. Each repetition is given once, against the
 * earliest text that has it, so a thousand copies make 999 overlaps. The result is in the order of the later texts.
 */
export function findOverlaps(allLetters: Letters[], referee: Referee): Overlap[] {
  const texts = allLetters.map((letters, id): Text => ({ id, letters, fingerprints: fingerprint(letters) }));
  const index = new FingerprintIndex(texts.reduce((sum, text) => sum + text.fingerprints.hashes.length, 0));
  const findCandidates = candidateFinder(index, texts.length);

  // A copy adds only what it doesn't share with its original. Otherwise five copies would make each other boilerplate.
  const copies: Pair[] = [];
  const novel = texts.map((text) => {
    const copy = pairWithOriginal(text, texts, findCandidates, referee);
    if (copy) copies[text.id] = copy;
    const fingerprints = copy ? outside(text.fingerprints, rangesIn('later', copy.passages)) : text.fingerprints;
    index.add(text.id, fingerprints.hashes);
    return fingerprints;
  });

  const overlaps = texts.map((): Overlap[] => []);
  const consider = (pair: Pair): void => {
    const overlap = judge(pair, index);
    if (overlap && referee.accepts(overlap)) overlaps[pair.later.id]?.push(overlap);
  };
  copies.forEach(consider);
  for (const [longer, others] of likelyPartners(texts, novel, findCandidates)) {
    const pair = pairWith(longer);
    for (const other of others) {
      const [earlier, later] = longer.id < other.id ? [longer, other] : [other, longer];
      if (copies[later.id]?.earlier !== earlier) consider(pair(other));
    }
  }
  return overlaps.flatMap(withoutRepeats);
}

function pairWithOriginal(
  text: Text,
  texts: Text[],
  findCandidates: CandidateFinder,
  referee: Referee,
): Pair | undefined {
  const { candidates, rare } = findCandidates(text.id, text.fingerprints);
  const others = candidates
    .filter((candidate) => candidate.rare >= MIN_SHARE * rare)
    .sort((a, b) => b.rare - a.rare || b.common - a.common || a.id - b.id)
    .map(({ id }) => texts[id] as Text)
    .filter((other) => areOfSimilarLength(text.letters, other.letters))
    .slice(0, MAX_ORIGINALS_TRIED);
  for (const other of others) {
    const pair = pairWith(other)(text);
    if (readsAlike(pair) && referee.isSameArticle(pair)) return pair;
  }
  return undefined;
}

function areOfSimilarLength(a: Letters, b: Letters): boolean {
  return Math.min(a.length, b.length) >= COPY_COVERAGE.full * Math.max(a.length, b.length);
}

function readsAlike(pair: Pair): boolean {
  const share = Math.min(coverage(pair, 'earlier'), coverage(pair, 'later'));
  const identical = share * likeness(pair.passages) * pair.later.letters.length;
  return share >= (identical >= FULL_ARTICLE ? COPY_COVERAGE.full : COPY_COVERAGE.short);
}

/**
 * The pairs whose fingerprints suggest a passage in common, or that much of one is in the other. They are listed under
 * the longer text, so that a digest of a thousand articles is indexed once and not scanned a thousand times.
 */
function likelyPartners(texts: Text[], novel: Fingerprints[], findCandidates: CandidateFinder): Map<Text, Text[]> {
  const partners = new Map<Text, Text[]>();
  const rareIn = new Uint32Array(texts.length);
  for (const text of texts) {
    const found = findCandidates(text.id, novel[text.id] as Fingerprints);
    rareIn[text.id] = found.rare;
    for (const { id, rare, common, streak } of found.candidates) {
      const other = texts[id] as Text;
      const [longer, shorter] = text.letters.length >= other.letters.length ? [text, other] : [other, text];
      const scattered = rare >= Math.max(MIN_VOTES, MIN_SHARE * Math.min(found.rare, rareIn[id] as number));
      const widespread = rare + common >= Math.max(MIN_STREAK, COPY_COVERAGE.full * shorter.fingerprints.hashes.length);
      if (streak < MIN_STREAK && !scattered && !widespread) continue;
      if (!partners.get(longer)?.push(shorter)) partners.set(longer, [shorter]);
    }
  }
  return partners;
}

/** The fingerprints whose shingles don't lie within the ranges. */
function outside({ hashes, offsets }: Fingerprints, ranges: Range[]): Fingerprints {
  const merged = union(ranges);
  const kept: number[] = [];
  for (let at = 0, next = 0; at < offsets.length; at++) {
    const offset = offsets[at] as number;
    while ((merged[next]?.end ?? Infinity) < offset + SHINGLE) next++;
    if (offset < (merged[next]?.start ?? Infinity)) kept.push(at);
  }
  return {
    hashes: new Int32Array(kept.map((at) => hashes[at] as number)),
    offsets: new Uint32Array(kept.map((at) => offsets[at] as number)),
  };
}

/** Of one text's overlaps, those that are mostly about a part of it that no better one has accounted for. */
function withoutRepeats(overlaps: Overlap[]): Overlap[] {
  let reported: Range[] = [];
  return overlaps
    .sort((a, b) => rankOf(a) - rankOf(b) || a.earlier.id - b.earlier.id)
    .filter((overlap) => {
      const ranges = rangesIn('later', overlap.evidence);
      if (2 * commonExtent(ranges, reported) > extent(ranges)) return false;
      reported = union([...reported, ...ranges]);
      return true;
    });
}

/** A digest names the article that it took in before an older one that reads much the same, and passages come last. */
function rankOf(overlap: Overlap): number {
  if (overlap.inside.length === 0) return 2;
  return overlap.inside.includes('later') ? 1 : 1 - coverage(overlap, 'earlier') * likeness(overlap.passages);
}
