import type { Confidence } from './match.ts';

const WEIGHT: Record<Confidence, number> = { doubtful: 0, faint: 1, weak: 2, strong: 3 };

/** The one that proves more, where absent confidence proves nothing. */
export function stronger(a: Confidence | undefined, b: Confidence | undefined): Confidence | undefined {
  return a === undefined || (b !== undefined && WEIGHT[b] > WEIGHT[a]) ? b : a;
}

/** The one that proves less. */
export function weaker(a: Confidence, b: Confidence): Confidence {
  return WEIGHT[b] < WEIGHT[a] ? b : a;
}
