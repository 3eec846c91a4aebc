import { addTo, type DenseVectors, dot, normalise } from './dense.ts';

/** The centroids only have to divide the space evenly, which a sample shows them as well as the whole set does. */
const SAMPLE_PER_CLUSTER = 16;

/** Later rounds move few items, and cost more than they save in the search. */
const ROUNDS = 3;

/** Its multiples spread evenly over any range, without falling into step with a period in the input. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Spherical k-means: `count` unit centroids, or one for each vector if those are fewer. Nothing in it is random. */
export function findCentroids(vectors: DenseVectors, count: number): DenseVectors {
  const sample = spread(vectors, count * SAMPLE_PER_CLUSTER);
  let centroids = spread(sample, count);
  for (let round = 0; round < ROUNDS; round++) {
    const sums = centroids.map((centroid) => new Float32Array(centroid.length));
    for (const vector of sample) {
      const [nearest] = nearestCentroids(vector, centroids, 1);
      addTo(sums[nearest as number] as Float32Array, vector);
    }
    centroids = sums.map(normalise);
  }
  return centroids;
}

/** The indices of the `count` centroids nearest to `vector`, nearest first. */
export function nearestCentroids(vector: Float32Array, centroids: DenseVectors, count: number): number[] {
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
