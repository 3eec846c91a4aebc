import { fingerprint, hashShingles, MULTIPLIER, SHINGLE } from '../../src/checks/duplicates/fingerprints.ts';
import { makeFragmentFinder } from '../../src/checks/duplicates/fragment.ts';
import type { Letters } from '../../src/checks/duplicates/letters.ts';
import { append } from './corpus.ts';

/** Given the texts to search, a method scores a query against each of them. Zero is no match. */
export type Method = (texts: Letters[]) => (query: Letters) => number[];

/** datasketch's default. */
const PERMUTATIONS = 128;

function signatureOf(letters: Letters): Int32Array {
  const signature = new Int32Array(PERMUTATIONS).fill(2 ** 31 - 1);
  for (const hash of hashShingles(letters, SHINGLE)) {
    for (let index = 0; index < PERMUTATIONS; index++) {
      const mixed = Math.imul(hash ^ Math.imul(index + 1, MULTIPLIER), MULTIPLIER);
      const permuted = Math.imul(mixed ^ (mixed >>> 15), MULTIPLIER);
      if (permuted < (signature[index] as number)) signature[index] = permuted;
    }
  }
  return signature;
}

/** The Jaccard similarity of whole texts, as MinHash estimates it. Every pair is scored, so LSH could only do worse. */
export const wholeMinHash: Method = (texts) => {
  const signatures = texts.map(signatureOf);
  return (query) => {
    const own = signatureOf(query);
    return signatures.map((signature) => {
      let equal = 0;
      for (let index = 0; index < PERMUTATIONS; index++) if (signature[index] === own[index]) equal++;
      return equal / PERMUTATIONS;
    });
  };
};

/** The share of the shorter text's winnowed fingerprints that the other holds, wherever they lie. */
export const unchained: Method = (texts) => {
  const holders = new Map<number, number[]>();
  const sizes = texts.map((letters, id) => {
    const hashes = new Set(fingerprint(letters).hashes);
    for (const hash of hashes) append(holders, hash, id);
    return hashes.size;
  });
  return (query) => {
    const hashes = new Set(fingerprint(query).hashes);
    const shared = texts.map(() => 0);
    for (const hash of hashes) for (const id of holders.get(hash) ?? []) shared[id] = (shared[id] as number) + 1;
    return shared.map((count, id) => count && count / Math.min(hashes.size, sizes[id] as number));
  };
};

/** What `find` runs. */
export const chained: Method = (texts) => (query) => {
  const lookIn = makeFragmentFinder(query);
  return texts.map((letters) => lookIn(letters)?.score ?? 0);
};

/** The best score, and the first text that has it. */
export function bestOf(scores: number[]): { id: number; score: number } {
  const score = scores.reduce((most, each) => Math.max(most, each), 0);
  return { id: scores.indexOf(score), score };
}

/** The strictest threshold that keeps `recall` of the scores, where a wrong answer scores zero. */
export function thresholdFor(recall: number, scores: number[]): number | undefined {
  return scores.toSorted((a, b) => b - a)[Math.ceil(recall * scores.length) - 1] || undefined;
}
