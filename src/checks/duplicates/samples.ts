import { findLeader, groupBy } from '../../platform/order.ts';
import { MULTIPLIER } from './fingerprints.ts';
import { CHARACTER, getFold } from './letters.ts';

// Parsing every article would take longer than the rest of the gate together. So a build first takes a few samples of
// each raw source, and compares in full only the articles whose samples overlap. The tests here are all generous: a
// pair that passes them needlessly costs only time.

/** One shingle in about this many bytes of letters is a sample, which gives the shortest article nine. */
const SAMPLE_SPACING = 16 * CHARACTER;

/** A shingle's rank is a number below this, as good as random. The lowest ranks are the samples. */
const SAMPLE_RANKS = 2 ** 30;

/** A text that repeats one sentence may have no such shingle, so after this many letters the least one serves. */
const MAX_GAP = 64 * CHARACTER;

/** A sample that this many texts hold is site-wide: one more than the 20 that may hold a reposted article. */
const MAX_HOLDERS = 21;

/** Two articles share one sample by chance. */
const MIN_SHARED = 2;

/** A duplicate has over half of an article's own text, and an error in every tenth letter spoils half its samples. */
const MIN_OWN_SHARE = 0.2;

/** The same for the whole text, of which a duplicate has three tenths. */
const MIN_SHARE = 0.15;

/** Hundreds of copies make every sample of their text common, so they are known by how much they share. */
const COPY_SHARE = 0.5;

/** Boilerplate that is less of an article than this hardly changes what the article is taken for. */
const BOILERPLATE_SHARE = 0.1;

/** On a small site, stray votes would all go to the same few texts, so its index has buckets to spare. */
const MIN_BUCKET_BITS = 18;

/** The ranks of some of a text's shingles. The choice depends only on the letters nearby, so copies choose alike. */
export function takeSamples(source: string): Int32Array {
  const text = skipCode(source);
  const samples: number[] = [];
  const ranksPerByte = SAMPLE_RANKS / SAMPLE_SPACING;
  for (let index = 0, hash = 0, gap = 0, least = SAMPLE_RANKS; index < text.length; index++) {
    const fold = getFold(text.charCodeAt(index));
    if (fold === 0) continue;
    const bytes = fold >>> 24;
    // Each byte shifts two bits out, so the hash holds the last 16 bytes: one shingle.
    hash = ((hash << (2 * bytes)) + Math.imul(fold, MULTIPLIER)) | 0;
    const rank = Math.imul(hash, MULTIPLIER) >>> 2;
    least = Math.min(least, rank);
    gap += bytes;
    if (rank >= bytes * ranksPerByte && gap < MAX_GAP) continue;
    samples.push(least);
    gap = 0;
    least = SAMPLE_RANKS;
  }
  return new Int32Array(samples);
}

/** Code isn't compared, and may outweigh the prose. This is only a guess at it, so unpaired fences hide nothing. */
function skipCode(source: string): string {
  const parts = source.split('\n```');
  return parts.length % 2 === 0 ? source : parts.filter((_, index) => index % 2 === 0).join('');
}

/**
 * Groups the texts that have to be compared in full, by index and in order. A suspect may hold another text or lie in
 * one. Its group also has the texts that share less with it, since those show which parts of it are boilerplate.
 */
export function groupSuspects(texts: Int32Array[]): number[][] {
  const findSharers = makeSharerFinder(texts);
  const suspects = new Set<number>();
  for (const index of texts.keys()) {
    // Counting every holder of site-wide samples takes most of the time, and few texts need it. Among hundreds of
    // copies, the first holder is the original for much of the text.
    const glance = findSharers(index, 1);
    if (!glance.some(({ share, ownShare }) => ownShare >= MIN_OWN_SHARE || share >= COPY_SHARE / 2)) continue;
    for (const { index: other, share, ownShare } of findSharers(index, MAX_HOLDERS)) {
      if (share >= (ownShare >= MIN_OWN_SHARE ? MIN_SHARE : COPY_SHARE)) suspects.add(index).add(other);
    }
  }

  const parents = [...texts.keys()];
  for (const suspect of suspects) {
    for (const { index, share } of findSharers(suspect, MAX_HOLDERS)) {
      if (share >= BOILERPLATE_SHARE) parents[findLeader(parents, index)] = findLeader(parents, suspect);
    }
  }
  return [...groupBy(texts.keys(), (index) => findLeader(parents, index)).values()].filter(({ length }) => length > 1);
}

/** Another text, and its share of a text's samples: of all of them, and of those that aren't site-wide. */
interface Sharer {
  index: number;
  share: number;
  ownShare: number;
}

/**
 * Returns a function that lists the texts that share a fair part of one's samples. Each sample is a vote for its
 * holders, and a site-wide one only for the first `depth` of them.
 */
function makeSharerFinder(texts: Int32Array[]): (index: number, depth: number) => Sharer[] {
  const { findBucket, counts, first, next, holders } = indexSamples(texts);
  const [votes, ownVotes] = [new Int32Array(texts.length), new Int32Array(texts.length)];
  return (index, depth) => {
    const samples = texts[index] as Int32Array;
    const voted: number[] = [];
    let own = 0;
    for (let at = 0; at < samples.length; at++) {
      const bucket = findBucket(samples[at] as number);
      const count = counts[bucket] as number;
      const ownVote = count < MAX_HOLDERS ? 1 : 0;
      own += ownVote;
      if (count === 1) continue;
      for (let left = ownVote ? count : depth, slot = first[bucket] as number; left > 0; left--) {
        const holder = holders[slot] as number;
        if (votes[holder] === 0) voted.push(holder);
        votes[holder] = (votes[holder] as number) + 1;
        ownVotes[holder] = (ownVotes[holder] as number) + ownVote;
        slot = next[slot] as number;
      }
    }
    const sharers: Sharer[] = [];
    for (const holder of voted) {
      const shared = votes[holder] as number;
      const ownShared = ownVotes[holder] as number;
      const share = shared < Math.min(MIN_SHARED, samples.length) ? 0 : shared / samples.length;
      const ownShare = ownShared < MIN_SHARED ? 0 : ownShared / own;
      const isNotable = share >= BOILERPLATE_SHARE || ownShare >= MIN_OWN_SHARE;
      if (holder !== index && isNotable) sharers.push({ index: holder, share, ownShare });
      votes[holder] = ownVotes[holder] = 0;
    }
    return sharers;
  };
}

/**
 * The texts that hold each sample, in order, as a linked list for each bucket of hashes. Two samples may share a bucket,
 * which only gives a stray vote to some text.
 */
interface SampleIndex {
  findBucket(sample: number): number;
  /** By bucket: how long its list is, counted as far as `MAX_HOLDERS`, and its first slot. */
  counts: Uint8Array;
  first: Int32Array;
  /** By slot: the next slot, and the text. */
  next: Int32Array;
  holders: Int32Array;
}

function indexSamples(texts: Int32Array[]): SampleIndex {
  const total = texts.reduce((sum, { length }) => sum + length, 0);
  const bits = Math.max(MIN_BUCKET_BITS, Math.ceil(Math.log2(total)) + 1);
  const findBucket = (sample: number): number => Math.imul(sample ^ (sample >>> 15), MULTIPLIER) >>> (32 - bits);
  const [counts, first] = [new Uint8Array(2 ** bits), new Int32Array(2 ** bits)];
  const [next, holders] = [new Int32Array(total), new Int32Array(total)];
  // A list grows at its front, so the last text goes in first.
  for (let index = texts.length - 1, slot = 0; index >= 0; index--) {
    const samples = texts[index] as Int32Array;
    for (let at = 0; at < samples.length; at++) {
      const bucket = findBucket(samples[at] as number);
      const count = counts[bucket] as number;
      if (count > 0 && holders[first[bucket] as number] === index) continue;
      counts[bucket] = Math.min(count + 1, MAX_HOLDERS);
      next[slot] = first[bucket] as number;
      holders[slot] = index;
      first[bucket] = slot++;
    }
  }
  return { findBucket, counts, first, next, holders };
}
