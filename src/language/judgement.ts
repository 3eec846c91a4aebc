import type { Sign } from './types.ts';

/** With this many strong and weak signs, the writer slips so often that a faint sign is likely one more slip. */
const BADLY_CONTAMINATED = 1;

/** Grades the signs of one entry by the company that they keep, and drops the faint ones that have none. */
export function judge<T extends Sign>(signs: T[]): (T & { severity: 'error' | 'warning' })[] {
  // Damage in transit says nothing about the writer.
  const slips = signs.filter(
    ({ rule, evidence }) => rule !== 'broken-text' && (evidence === 'strong' || evidence === 'weak'),
  );
  const isContaminated = slips.some(({ evidence }) => evidence === 'strong');
  const countsFaint = isContaminated && slips.length >= BADLY_CONTAMINATED;

  return signs
    .filter(({ evidence }) => evidence !== 'faint' || countsFaint)
    .map((sign) => {
      const isError = sign.evidence === 'strong' || (isContaminated && sign.evidence !== 'doubtful');
      return { ...sign, severity: isError ? 'error' : 'warning' };
    });
}
