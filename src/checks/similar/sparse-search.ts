import { TERM_SPACE } from './terms.ts';
import type { CanPair, Neighbour, Search, SparseVector, Tick } from './vectors.ts';

/**
 * Searches sparse vectors exactly, as one cluster. An inverted index only meets the pairs that share a term, which is
 * a greater saving than clustering gives, and it misses nothing.
 */
export function makeSparseSearch(vectors: readonly SparseVector[]): Search {
  return {
    centrality: measureCentrality(vectors),
    findNearestEarlier: (order, canPair = () => true, tick) => findNearestEarlier(vectors, order, canPair, tick),
  };
}

function measureCentrality(vectors: readonly SparseVector[]): number[] {
  const sum = new Float64Array(TERM_SPACE);
  for (const { terms, weights } of vectors) {
    terms.forEach((term, i) => {
      sum[term] = (sum[term] as number) + (weights[i] as number);
    });
  }
  const products = vectors.map(({ terms, weights }) =>
    terms.reduce((product, term, i) => product + (sum[term] as number) * (weights[i] as number), 0),
  );
  // The sum's squared length is its product with itself, and so with each of its parts in turn.
  const length = Math.sqrt(products.reduce((total, product) => total + product, 0)) || 1;
  return products.map((product) => product / length);
}

function findNearestEarlier(
  vectors: readonly SparseVector[],
  order: readonly number[],
  canPair: CanPair,
  tick?: Tick,
): (Neighbour | undefined)[] {
  const index = makeEmptyIndex(vectors);
  const scores = new Float32Array(order.length);
  const nearest = vectors.map((): Neighbour | undefined => undefined);
  order.forEach((item, rank) => {
    scoreAndAdd(index, vectors[item] as SparseVector, rank, scores);
    const best = findHighest(scores, rank, (other) => canPair(item, order[other] as number));
    if (best >= 0) nearest[item] = { index: order[best] as number, score: scores[best] as number };
    scores.fill(0, 0, rank);
    tick?.(1);
  });
  return nearest;
}

/** From `starts[term]` to `ends[term]`: the ranks of the vectors added so far that hold the term, and their weights. */
interface InvertedIndex {
  starts: Int32Array;
  ends: Int32Array;
  ranks: Int32Array;
  weights: Float32Array;
}

/** An index with just enough room for `vectors`. */
function makeEmptyIndex(vectors: readonly SparseVector[]): InvertedIndex {
  const holders = new Int32Array(TERM_SPACE);
  const used: number[] = [];
  for (const { terms } of vectors) {
    for (const term of terms) {
      if (holders[term] === 0) used.push(term);
      holders[term] = (holders[term] as number) + 1;
    }
  }
  const starts = new Int32Array(TERM_SPACE);
  let size = 0;
  for (const term of used) {
    starts[term] = size;
    size += holders[term] as number;
  }
  return { starts, ends: starts.slice(), ranks: new Int32Array(size), weights: new Float32Array(size) };
}

/** Adds to `scores` the vector's cosine with each one in the index, by rank, and then adds it to the index. */
function scoreAndAdd(index: InvertedIndex, vector: SparseVector, rank: number, scores: Float32Array): void {
  const { starts, ends, ranks, weights } = index;
  for (let i = 0; i < vector.terms.length; i++) {
    const term = vector.terms[i] as number;
    const weight = vector.weights[i] as number;
    const end = ends[term] as number;
    for (let at = starts[term] as number; at < end; at++) {
      const other = ranks[at] as number;
      scores[other] = (scores[other] as number) + weight * (weights[at] as number);
    }
    ranks[end] = rank;
    weights[end] = weight;
    ends[term] = end + 1;
  }
}

/** Where the first of the highest accepted scores before `end` is, or -1 if none is above 0. */
function findHighest(scores: Float32Array, end: number, accepts: (rank: number) => boolean): number {
  let best = -1;
  let bestScore = 0;
  for (let rank = 0; rank < end; rank++) {
    if ((scores[rank] as number) > bestScore && accepts(rank)) {
      best = rank;
      bestScore = scores[rank] as number;
    }
  }
  return best;
}
