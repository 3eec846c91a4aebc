import type { Sign } from './types.ts';

/** Grades the signs of one entry. A weak sign is an error only in the company of a strong one. */
export function judge<T extends Sign>(signs: T[]): (T & { severity: 'error' | 'warning' })[] {
  const contaminated = signs.some((sign) => sign.evidence === 'strong');
  return signs.map((sign) => ({
    ...sign,
    severity: sign.evidence === 'strong' || (sign.evidence === 'weak' && contaminated) ? 'error' : 'warning',
  }));
}
