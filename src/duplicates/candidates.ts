import { COMMON, type FingerprintIndex } from './fingerprint-index.ts';
import { type Fingerprints, WINDOW } from './shingles.ts';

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

/** Neighbouring fingerprints are at most a window apart, and an edit spoils one or two in a row. */
const MAX_STEP = 4 * WINDOW;

/** More texts than this hold a footer or a template. Fewer may be digests that all took in the same article. */
const SITE_WIDE = 20;

/** The texts before `id` that hold some of these fingerprints, and how many of the fingerprints are not common. */
export function findCandidates(
  index: FingerprintIndex,
  id: number,
  { hashes, offsets }: Fingerprints,
): { candidates: Candidate[]; rare: number } {
  const found = new Map<number, Candidate & { running: number; last: number }>();
  let rare = 0;
  for (let at = 0; at < hashes.length; at++) {
    const count = index.lookUp(hashes[at] as number);
    if (count > SITE_WIDE) continue;
    if (count < COMMON) rare++;
    for (let rank = 0; rank < (count < COMMON ? count : 1); rank++) {
      const holder = index.holders[rank] as number;
      if (holder >= id) break;
      let candidate = found.get(holder);
      if (!candidate) {
        candidate = { id: holder, rare: 0, common: 0, streak: 0, running: 0, last: 0 };
        found.set(holder, candidate);
      }
      if (count >= COMMON) {
        candidate.common++;
        continue;
      }
      const offset = offsets[at] as number;
      candidate.running = offset - candidate.last <= MAX_STEP ? candidate.running + 1 : 1;
      candidate.streak = Math.max(candidate.streak, candidate.running);
      candidate.last = offset;
      candidate.rare++;
    }
  }
  return { candidates: [...found.values()], rare };
}
