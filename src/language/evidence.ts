import type { Evidence } from './types.ts';

const WEIGHT: Record<Evidence, number> = { doubtful: 0, faint: 1, weak: 2, strong: 3 };

/** The one that proves more, where absent evidence proves nothing. */
export function stronger(a: Evidence | undefined, b: Evidence | undefined): Evidence | undefined {
  return a === undefined || (b !== undefined && WEIGHT[b] > WEIGHT[a]) ? b : a;
}

/** The one that proves less. */
export function weaker(a: Evidence, b: Evidence): Evidence {
  return WEIGHT[b] < WEIGHT[a] ? b : a;
}
