import {
  addTo,
  type CanPair,
  type DenseVectors,
  dot,
  type Neighbour,
  normalise,
  type Search,
  type Tick,
} from './vectors.ts';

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

/** The centroids only have to divide the space evenly, which a sample shows them as well as the whole set does. */
const SAMPLE_PER_CLUSTER = 16;

/** Later rounds move few items, and cost more than they save in the search. */
const ROUNDS = 3;

/** Its multiples spread evenly over any range, without falling into step with a period in the input. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The plan for `size` vectors. */
export function makePlan(size: number): Plan {
  if (size <= EXACT_LIMIT) return { clusters: 1, probes: 1 };
  return { clusters: Math.round(CLUSTERS_PER_ROOT * Math.sqrt(size)), probes: PROBES };
}

/** Searches dense vectors as SemDeDup does: clusters them, and compares within clusters. */
export function makeDenseSearch(vectors: DenseVectors, plan: Plan, onAssigned?: Tick): Search {
  const at = (index: number) => vectors[index] as Float32Array;
  const centroids = findCentroids(vectors, plan.clusters);
  const probed = vectors.map((vector) => {
    onAssigned?.(1);
    return findNearestCentroids(vector, centroids, plan.probes);
  });
  const homes = probed.map(([nearest]) => nearest as number);

  return {
    centrality: homes.map((home, index) => dot(at(index), centroids[home] as Float32Array)),
    findNearestEarlier(order, canPair = () => true, tick) {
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
          const found = findNearest(index, members, vectors, canPair);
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

function findNearest(
  item: number,
  candidates: number[],
  vectors: DenseVectors,
  canPair: CanPair,
): Neighbour | undefined {
  let nearest: Neighbour | undefined;
  for (const index of candidates) {
    const score = dot(vectors[item] as Float32Array, vectors[index] as Float32Array);
    if (score > (nearest?.score ?? 0) && canPair(item, index)) nearest = { index, score };
  }
  return nearest;
}

function isBetter(found: Neighbour, held: Neighbour | undefined, ranks: Int32Array): boolean {
  if (!held) return true;
  if (found.score !== held.score) return found.score > held.score;
  return (ranks[found.index] as number) < (ranks[held.index] as number);
}

/** Spherical k-means: `count` unit centroids, or one for each vector if those are fewer. Nothing in it is random. */
export function findCentroids(vectors: DenseVectors, count: number): DenseVectors {
  const sample = spread(vectors, count * SAMPLE_PER_CLUSTER);
  let centroids = spread(sample, count);
  for (let round = 0; round < ROUNDS; round++) {
    const sums = centroids.map((centroid) => new Float32Array(centroid.length));
    for (const vector of sample) {
      const [nearest] = findNearestCentroids(vector, centroids, 1);
      addTo(sums[nearest as number] as Float32Array, vector);
    }
    centroids = sums.map(normalise);
  }
  return centroids;
}

/** The indices of the `count` centroids nearest to `vector`, nearest first. */
export function findNearestCentroids(vector: Float32Array, centroids: DenseVectors, count: number): number[] {
  const indices: number[] = [];
  const scores: number[] = [];
  centroids.forEach((centroid, index) => {
    const score = dot(vector, centroid);
    let place = scores.length;
    while (place > 0 && score > (scores[place - 1] as number)) place--;
    if (place === count) return;
    indices.splice(place, 0, index);
    scores.splice(place, 0, score);
    indices.length = scores.length = Math.min(scores.length, count);
  });
  return indices;
}

/** One vector from each of `count` equal stretches of the input. */
function spread(vectors: DenseVectors, count: number): DenseVectors {
  if (vectors.length <= count) return vectors;
  const stretch = vectors.length / count;
  return Array.from({ length: count }, (_, i) => {
    const offset = Math.floor(((i * GOLDEN_RATIO) % 1) * Math.floor(stretch));
    return vectors[Math.floor(i * stretch) + offset] as Float32Array;
  });
}
