import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  EXACT_LIMIT,
  findCentroids,
  findNearestCentroids,
  makeDenseSearch,
  makePlan,
} from '../../../src/checks/similar/dense-search.ts';
import { makeSparseSearch } from '../../../src/checks/similar/sparse-search.ts';
import type { Neighbour, SparseVector } from '../../../src/checks/similar/vectors.ts';
import { dot, normalise } from '../../../src/checks/similar/vectors.ts';

const SEEDED = { seed: 6, numRuns: 60 };

const unit = (...values: number[]) => normalise(Float32Array.from(values));

/** Small whole numbers, so that copies, ties and zero vectors all turn up. */
function vectorsInOrder(min: number) {
  const vector = fc.array(fc.integer({ min, max: 3 }), { minLength: 6, maxLength: 6 }).map((values) => unit(...values));
  return fc.array(vector, { maxLength: 40 }).chain((vectors) =>
    fc.record({
      vectors: fc.constant(vectors),
      order: fc.shuffledSubarray([...vectors.keys()], { minLength: vectors.length }),
    }),
  );
}

function everyPair(vectors: Float32Array[], order: number[]): (Neighbour | undefined)[] {
  return vectors.map((vector, item) =>
    order
      .slice(0, order.indexOf(item))
      .map((index) => ({ index, score: dot(vector, vectors[index]) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .at(0),
  );
}

function sparse(vector: Float32Array): SparseVector {
  return {
    terms: Int32Array.from(vector.keys()).filter((term) => vector[term] > 0),
    weights: vector.filter((weight) => weight > 0),
  };
}

describe('k-means', () => {
  test('finds the directions that the vectors gather around', () => {
    const vectors = [unit(9, 1, 0), unit(9, -1, 0), unit(0, 1, 9), unit(0, -1, 9)];
    expect(findCentroids(vectors, 2)).toEqual([unit(1, 0, 0), unit(0, 0, 1)]);
  });

  test('ranks centroids by cosine, and equal ones by index', () => {
    const centroids = [unit(0, 1), unit(1, 1), unit(-1, 0), unit(1, 0), unit(1, 1)];
    expect(findNearestCentroids(unit(1, 0), centroids, 3)).toEqual([3, 1, 4]);
  });
});

describe('the search by clusters', () => {
  test('equals comparing every pair when it probes every cluster', () => {
    const property = fc.property(vectorsInOrder(-3), fc.integer({ min: 1, max: 6 }), ({ vectors, order }, clusters) => {
      expect(makeDenseSearch(vectors, { clusters, probes: clusters }).findNearestEarlier(order)).toEqual(
        everyPair(vectors, order),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('with one probe, still names only earlier items, with their true cosines, and ticks once for each', () => {
    const property = fc.property(vectorsInOrder(-3), ({ vectors, order }) => {
      let ticks = 0;
      const nearest = makeDenseSearch(vectors, { clusters: 4, probes: 1 }).findNearestEarlier(
        order,
        undefined,
        (count) => {
          ticks += count;
        },
      );
      for (const [item, found] of nearest.entries()) {
        if (!found) continue;
        expect(order.indexOf(found.index)).toBeLessThan(order.indexOf(item));
        expect(found.score).toBe(dot(vectors[item], vectors[found.index]));
      }
      expect(ticks).toBe(vectors.length);
    });
    fc.assert(property, SEEDED);
  });

  test('is exact for a small site', () => {
    expect(makePlan(EXACT_LIMIT)).toEqual({ clusters: 1, probes: 1 });
  });

  test('keeps 98% of close pairs on a large one, though its vectors form no natural clusters', () => {
    const noise = fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), { seed: 6, numRuns: 64 * EXACT_LIMIT });
    const originals = Array.from({ length: EXACT_LIMIT }, (_, i) => noise.slice(64 * i, 64 * i + 32));
    const retold = originals.map((values, i) => values.map((value, at) => value + 0.4 * noise[64 * i + 32 + at]));
    const vectors = [...originals, ...retold].map((values) => unit(...values));

    const nearest = makeDenseSearch(vectors, makePlan(vectors.length)).findNearestEarlier([...vectors.keys()]);
    const found = nearest.slice(EXACT_LIMIT).filter((neighbour, i) => neighbour?.index === i);
    expect(found.length).toBeGreaterThanOrEqual(0.98 * EXACT_LIMIT);
  });
});

describe('the search by index', () => {
  test('gives the scores of comparing every pair, and the cosines to the mean', () => {
    const property = fc.property(vectorsInOrder(0), ({ vectors, order }) => {
      const search = makeSparseSearch(vectors.map(sparse));
      const expected = everyPair(vectors, order).map((found) => found && expect.closeTo(found.score, 5));
      const nearest = search.findNearestEarlier(order);
      expect(nearest.map((found) => found?.score)).toEqual(expected);
      expect(nearest.map((found, item) => found && dot(vectors[item], vectors[found.index]))).toEqual(expected);

      const mean = unit(...[0, 1, 2, 3, 4, 5].map((at) => vectors.reduce((sum, vector) => sum + vector[at], 0)));
      expect(search.centrality).toEqual(vectors.map((vector) => expect.closeTo(dot(vector, mean), 5)));
    });
    fc.assert(property, SEEDED);
  });

  test('points every copy at the earliest', () => {
    const copies = [unit(1, 0), unit(1, 0), unit(1, 0)].map(sparse);
    expect(makeSparseSearch(copies).findNearestEarlier([2, 0, 1])).toEqual([
      { index: 2, score: 1 },
      { index: 2, score: 1 },
      undefined,
    ]);
  });
});
