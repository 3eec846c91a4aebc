import { type CandidateFinder, MIN_SHARE, MIN_VOTES } from './candidates.ts';
import type { Text } from './pair.ts';
import type { Fingerprints } from './shingles.ts';

/**
 * The shortest passage has 13 fingerprints on average and seldom fewer than this, where one sentence seldom has more.
 */
const MIN_STREAK = 9;

/** Common fingerprints count only where they are this much of a text, which may then be a repost or in many digests. */
const MIN_COMMON_SHARE = 0.5;

/**
 * The pairs whose fingerprints suggest a passage in common, or that much of one is in the other. They are listed under
 * the longer text, so that a digest of a thousand articles is indexed once and not scanned a thousand times.
 */
export function likelyPartners(
  texts: Text[],
  novel: Fingerprints[],
  findCandidates: CandidateFinder,
): Map<Text, Text[]> {
  const partners = new Map<Text, Text[]>();
  const rareIn = new Uint32Array(texts.length);
  for (const text of texts) {
    const found = findCandidates(text.id, novel[text.id] as Fingerprints);
    rareIn[text.id] = found.rare;
    for (const { id, rare, common, streak } of found.candidates) {
      const other = texts[id] as Text;
      const [longer, shorter] = text.letters.length >= other.letters.length ? [text, other] : [other, text];
      const scattered = rare >= Math.max(MIN_VOTES, MIN_SHARE * Math.min(found.rare, rareIn[id] as number));
      const widespread = rare + common >= Math.max(MIN_STREAK, MIN_COMMON_SHARE * shorter.fingerprints.hashes.length);
      if (streak < MIN_STREAK && !scattered && !widespread) continue;
      const others = partners.get(longer) ?? [];
      others.push(shorter);
      partners.set(longer, others);
    }
  }
  return partners;
}
