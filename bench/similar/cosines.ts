import { TERM_SPACE } from '../../src/checks/similar/terms.ts';
import type { SparseVector } from '../../src/checks/similar/vectors.ts';

const spread = new Float32Array(TERM_SPACE);

/** The cosines of one sparse vector with each of some others, a pair at a time and with no index. */
export function cosines(vector: SparseVector, others: readonly SparseVector[]): number[] {
  for (const [i, term] of vector.terms.entries()) spread[term] = vector.weights[i] as number;
  const scores = others.map(({ terms, weights }) => {
    let sum = 0;
    for (let i = 0; i < terms.length; i++) sum += (spread[terms[i] as number] as number) * (weights[i] as number);
    return sum;
  });
  for (const term of vector.terms) spread[term] = 0;
  return scores;
}
