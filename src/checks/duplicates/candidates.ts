import { groupBy } from '../../platform/order.ts';
import { COMMON, type FingerprintIndex, type Fingerprints, WINDOW } from './fingerprints.ts';
import type { Text } from './text.ts';

/** An earlier text that holds some of a text's fingerprints. */
export interface Candidate {
  id: number;
  /** How many of them it holds that are not common. */
  rare: number;
  /** How many it was the first to hold, of those that are common without being site-wide. */
  common: number;
  /** The most rare ones that it holds in a row, give or take an edit. */
  streak: number;
}

/** The texts before `id` that hold some of its fingerprints, and how many of the fingerprints are not common. */
export type CandidateFinder = (id: number, fingerprints: Fingerprints) => { candidates: Candidate[]; rare: number };

/** Fewer shared fingerprints than this are chance, however short the text. */
const MIN_VOTES = 3;

/** Changing one character in ten leaves about this share of a text's fingerprints. */
export const MIN_SHARE = 0.2;

/** Neighbouring fingerprints are at most a window apart, and an edit spoils one or two in a row. */
const MAX_STEP = 4 * WINDOW;

/** More texts than this hold a footer or a template. Fewer may be digests that all took in the same article. */
const SITE_WIDE = 20;

/** The shortest passage has 13 fingerprints on average and seldom fewer than this. One sentence seldom has more. */
const MIN_STREAK = 9;

/** Common fingerprints count only where they are this much of a text, which may then be a repost or in many digests. */
const MIN_COMMON_SHARE = 0.5;

/** Each fingerprint is a vote for the texts that hold it. Most of those get only one vote, so tallies are plain arrays. */
export function makeCandidateFinder(index: FingerprintIndex, textCount: number): CandidateFinder {
  const tally = (): Uint32Array => new Uint32Array(textCount);
  const [votes, rareVotes, streaks, running, lastOffset] = [tally(), tally(), tally(), tally(), tally()];

  function voteRare(holder: number, offset: number): void {
    const streak = offset - (lastOffset[holder] as number) <= MAX_STEP ? (running[holder] as number) + 1 : 1;
    running[holder] = streak;
    streaks[holder] = Math.max(streaks[holder] as number, streak);
    lastOffset[holder] = offset;
    rareVotes[holder] = (rareVotes[holder] as number) + 1;
  }

  function collect(holders: number[]): Candidate[] {
    const candidates: Candidate[] = [];
    for (const id of holders) {
      const [all, rare] = [votes[id] as number, rareVotes[id] as number];
      if (all >= MIN_VOTES) candidates.push({ id, rare, common: all - rare, streak: streaks[id] as number });
      votes[id] = rareVotes[id] = streaks[id] = running[id] = lastOffset[id] = 0;
    }
    return candidates;
  }

  return (id, { hashes, offsets }) => {
    const holders: number[] = [];
    let rare = 0;
    for (let at = 0; at < hashes.length; at++) {
      const count = index.lookUp(hashes[at] as number);
      if (count > SITE_WIDE) continue;
      if (count < COMMON) rare++;
      for (let rank = 0; rank < (count < COMMON ? count : 1); rank++) {
        const holder = index.holders[rank] as number;
        if (holder >= id) break;
        if (votes[holder] === 0) holders.push(holder);
        votes[holder] = (votes[holder] as number) + 1;
        if (count < COMMON) voteRare(holder, offsets[at] as number);
      }
    }
    return { candidates: collect(holders), rare };
  };
}

/**
 * The pairs whose fingerprints suggest a passage in common, or that much of one is in the other. They are listed under
 * the longer text, so that a digest of a thousand articles is indexed once and not scanned a thousand times.
 */
export function listLikelyPairs(
  texts: Text[],
  indexed: Fingerprints[],
  findCandidates: CandidateFinder,
): Map<Text, { shorter: Text }[]> {
  const rareCounts = new Uint32Array(texts.length);
  const pairs = texts.flatMap((text) => {
    const found = findCandidates(text.id, indexed[text.id] as Fingerprints);
    rareCounts[text.id] = found.rare;
    return found.candidates.flatMap(({ id, rare, common, streak }) => {
      const other = texts[id] as Text;
      const [longer, shorter] = text.letters.length >= other.letters.length ? [text, other] : [other, text];
      const isScattered = rare >= Math.max(MIN_VOTES, MIN_SHARE * Math.min(found.rare, rareCounts[id] as number));
      const isWidespread = rare + common >= Math.max(MIN_STREAK, MIN_COMMON_SHARE * shorter.fingerprints.hashes.length);
      return streak >= MIN_STREAK || isScattered || isWidespread ? { longer, shorter } : [];
    });
  });
  return groupBy(pairs, ({ longer }) => longer);
}
