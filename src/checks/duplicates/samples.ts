import { findRoot, groupBy } from '../../platform/order.ts';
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

/** The holders of a sample that are listed: one more than the 20 that tell a reposted body from a footer. */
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

/** Hashes of some of a text's shingles. The choice depends only on the letters nearby, so copies choose alike. */
export function takeSamples(source: string): Int32Array {
  const text = skipCode(source);
  const samples: number[] = [];
  let hash = 0;
  let gap = 0;
  let least = 0;
  let leastRank = SAMPLE_RANKS;
  for (let index = 0; index < text.length; index++) {
    const fold = getFold(text.charCodeAt(index));
    if (fold === 0) continue;
    const bytes = fold >>> 24;
    // Each byte shifts two bits out, so the hash holds the last 16 bytes: one shingle.
    hash = ((hash << (2 * bytes)) + Math.imul(fold, MULTIPLIER)) | 0;
    const rank = Math.imul(hash, MULTIPLIER) >>> 2;
    if (rank < leastRank) {
      least = hash;
      leastRank = rank;
    }
    gap += bytes;
    if (rank >= bytes * (SAMPLE_RANKS / SAMPLE_SPACING) && gap < MAX_GAP) continue;
    samples.push(least);
    gap = 0;
    leastRank = SAMPLE_RANKS;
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
  const neighbours = texts.map(({ length }, index) => {
    const { sharers, own } = findSharers(index);
    for (const sharer of sharers) {
      const isMostlyShared =
        sharer.all >= MIN_SHARE * length && sharer.own >= Math.max(MIN_SHARED, MIN_OWN_SHARE * own);
      if (isMostlyShared || sharer.all >= COPY_SHARE * length) suspects.add(index).add(sharer.index);
    }
    return sharers.map((sharer) => sharer.index);
  });

  const parents = [...texts.keys()];
  for (const suspect of suspects) {
    for (const neighbour of neighbours[suspect] ?? [])
      parents[findRoot(parents, neighbour)] = findRoot(parents, suspect);
  }
  return [...groupBy(texts.keys(), (index) => findRoot(parents, index)).values()].filter(({ length }) => length > 1);
}

/** Another text, and how many of a text's samples it has: of all of them, and of those that aren't site-wide. */
interface Sharer {
  index: number;
  all: number;
  own: number;
}

/** Returns a function that lists the texts that share a fair part of one's samples, and counts that one's own samples. */
function makeSharerFinder(texts: Int32Array[]): (index: number) => { sharers: Sharer[]; own: number } {
  const { findBucket, counts, newest, older, holders } = indexSamples(texts);
  const [allVotes, ownVotes] = [new Int32Array(texts.length), new Int32Array(texts.length)];
  return (index) => {
    const samples = texts[index] as Int32Array;
    const voted: number[] = [];
    let own = 0;
    for (let at = 0; at < samples.length; at++) {
      const bucket = findBucket(samples[at] as number);
      const isOwn = counts[bucket] === MAX_HOLDERS ? 0 : 1;
      own += isOwn;
      for (let slot = newest[bucket] as number; slot !== 0; slot = older[slot] as number) {
        const holder = holders[slot] as number;
        if (allVotes[holder] === 0) voted.push(holder);
        allVotes[holder] = (allVotes[holder] as number) + 1;
        ownVotes[holder] = (ownVotes[holder] as number) + isOwn;
      }
    }
    const least = Math.max(Math.min(MIN_SHARED, samples.length), BOILERPLATE_SHARE * samples.length);
    const sharers: Sharer[] = [];
    for (const holder of voted) {
      const all = allVotes[holder] as number;
      if (holder !== index && all >= least) sharers.push({ index: holder, all, own: ownVotes[holder] as number });
      allVotes[holder] = ownVotes[holder] = 0;
    }
    return { sharers, own };
  };
}

/**
 * The first texts that hold each sample, as a linked list for each bucket of hashes, in which slot 0 is the end. Two
 * samples may share a bucket, which only gives a stray vote to some text.
 */
interface SampleIndex {
  findBucket(sample: number): number;
  /** By bucket: how long its list is, and its first slot. */
  counts: Uint8Array;
  newest: Int32Array;
  /** By slot: the next slot, and the text. */
  older: Int32Array;
  holders: Int32Array;
}

function indexSamples(texts: Int32Array[]): SampleIndex {
  const total = texts.reduce((sum, { length }) => sum + length, 0);
  const bits = Math.max(MIN_BUCKET_BITS, Math.ceil(Math.log2(total)) + 1);
  const findBucket = (sample: number): number => Math.imul(sample ^ (sample >>> 15), MULTIPLIER) >>> (32 - bits);
  const [counts, newest] = [new Uint8Array(2 ** bits), new Int32Array(2 ** bits)];
  const [older, holders] = [new Int32Array(total + 1), new Int32Array(total + 1)];
  let slot = 0;
  for (const [index, samples] of texts.entries()) {
    for (let at = 0; at < samples.length; at++) {
      const bucket = findBucket(samples[at] as number);
      const count = counts[bucket] as number;
      if (count === MAX_HOLDERS || (count > 0 && holders[newest[bucket] as number] === index)) continue;
      counts[bucket] = count + 1;
      older[++slot] = newest[bucket] as number;
      holders[slot] = index;
      newest[bucket] = slot;
    }
  }
  return { findBucket, counts, newest, older, holders };
}
