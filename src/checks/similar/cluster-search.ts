import { type DenseVectors, dot } from './dense.ts';
import { findCentroids, nearestCentroids } from './kmeans.ts';
import type { Neighbour, Search, Tick } from './search.ts';

/** Up to here, comparing every pair takes a second or two, so nothing is risked for speed. */
export const EXACT_LIMIT = 3000;

/** Finding an item's clusters costs k, and searching them n / k, so the sum is least where k is a multiple of √n. */
const CLUSTERS_PER_ROOT = 2;

/** A close pair often lies across a border, so an item is also compared with the clusters next to its own. */
const PROBES = 8;

/** How the vectors are divided, and how much of them each item sees. */
export interface Plan {
  clusters: number;
  /** How many of its nearest clusters an item is compared with. With all of them, the search is exact. */
  probes: number;
}

/** The plan for `size` vectors. */
export function planFor(size: number): Plan {
  if (size <= EXACT_LIMIT) return { clusters: 1, probes: 1 };
  return { clusters: Math.round(CLUSTERS_PER_ROOT * Math.sqrt(size)), probes: PROBES };
}

/** Searches dense vectors as SemDeDup does: clusters them, and compares within clusters. */
export function clusterSearch(vectors: DenseVectors, plan: Plan, onAssigned?: Tick): Search {
  const at = (index: number) => vectors[index] as Float32Array;
  const centroids = findCentroids(vectors, plan.clusters);
  const probed = vectors.map((vector) => {
    onAssigned?.(1);
    return nearestCentroids(vector, centroids, plan.probes);
  });
  const homes = probed.map(([nearest]) => nearest as number);

  return {
    centrality: homes.map((home, index) => dot(at(index), centroids[home] as Float32Array)),
    nearestEarlier(order, tick) {
      const visitors = centroids.map((): number[] => []);
      const ranks = new Int32Array(order.length);
      order.forEach((index, rank) => {
        ranks[index] = rank;
        for (const cluster of probed[index] as number[]) visitors[cluster]?.push(index);
      });

      const nearest = vectors.map((): Neighbour | undefined => undefined);
      // A cluster at a time, so that its vectors stay in the processor's cache.
      visitors.forEach((indices, cluster) => {
        const members: number[] = [];
        for (const index of indices) {
          const found = nearestOf(at(index), members, vectors);
          if (found && isBetter(found, nearest[index], ranks)) nearest[index] = found;
          if (homes[index] !== cluster) continue;
          members.push(index);
          tick?.(1);
        }
      });
      return nearest;
    },
  };
}

function nearestOf(vector: Float32Array, candidates: readonly number[], vectors: DenseVectors): Neighbour | undefined {
  let nearest: Neighbour | undefined;
  for (const index of candidates) {
    const score = dot(vector, vectors[index] as Float32Array);
    if (score > (nearest?.score ?? 0)) nearest = { index, score };
  }
  return nearest;
}

function isBetter(found: Neighbour, held: Neighbour | undefined, ranks: Int32Array): boolean {
  if (!held) return true;
  if (found.score !== held.score) return found.score > held.score;
  return (ranks[found.index] as number) < (ranks[held.index] as number);
}
