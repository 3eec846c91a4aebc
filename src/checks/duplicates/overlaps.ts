import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { candidateFinder } from './candidates.ts';
import { novelIn, pairWithOriginal } from './copies.ts';
import { commonExtent, extent } from './extent.ts';
import { FingerprintIndex } from './fingerprint-index.ts';
import type { Letters } from './letters.ts';
import { coverage, likeness, type Pair, pairWith, rangesIn, type Text } from './pair.ts';
import { likelyPartners } from './partners.ts';
import { fingerprint } from './shingles.ts';
import { judgeBy, type Overlap } from './verdict.ts';

/** What the letters can't tell, and the caller can. */
export interface Referee {
  /** Whether two texts that read nearly alike are one article. If not, each counts towards the boilerplate. */
  isSameArticle(pair: Pair): boolean;
  /** Whether an overlap is worth a report. */
  accepts(overlap: Overlap): boolean;
}

/**
 * Finds the texts that repeat earlier ones, in time linear in their length. Each repetition is given once, against the
 * earliest text that has it, so a thousand copies make 999 overlaps. The result is in the order of the later texts.
 */
export function findOverlaps(allLetters: Letters[], referee: Referee): Overlap[] {
  const texts = allLetters.map((letters, id): Text => ({ id, letters, fingerprints: fingerprint(letters) }));
  const index = new FingerprintIndex(texts.reduce((sum, text) => sum + text.fingerprints.hashes.length, 0));
  const findCandidates = candidateFinder(index, texts.length);

  // A copy adds only what it doesn't share with its original. Otherwise five copies would make each other boilerplate.
  const copies = new Map<Text, Pair>();
  const novel = texts.map((text) => {
    const copy = pairWithOriginal(text, texts, findCandidates, referee.isSameArticle);
    if (copy) copies.set(text, copy);
    const fingerprints = copy ? novelIn(copy) : text.fingerprints;
    index.add(text.id, fingerprints.hashes);
    return fingerprints;
  });

  const judge = judgeBy(index);
  const overlaps = texts.map((): Overlap[] => []);
  const consider = (pair: Pair): void => {
    const overlap = judge(pair);
    if (overlap && referee.accepts(overlap)) overlaps[pair.later.id]?.push(overlap);
  };
  copies.forEach(consider);
  for (const [longer, others] of likelyPartners(texts, novel, findCandidates)) {
    const pair = pairWith(longer);
    for (const other of others) {
      const [earlier, later] = longer.id < other.id ? [longer, other] : [other, longer];
      if (copies.get(later)?.earlier !== earlier) consider(pair(other));
    }
  }
  return overlaps.flatMap(withoutRepeats);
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
