import type { Sign } from './types.ts';

/**
 * Grades the signs of one entry by the company that they keep. A writer who has certainly slipped once is likely to
 * have slipped where it only looks so. Without that, weak signs are warnings, and faint ones are dropped.
 */
export function judge<T extends Sign>(signs: T[]): (T & { severity: 'error' | 'warning' })[] {
  // Damage in transit says nothing about the writer.
  const isContaminated = signs.some(({ rule, evidence }) => evidence === 'strong' && rule !== 'broken-text');
  return signs
    .filter(({ evidence }) => isContaminated || evidence !== 'faint')
    .map((sign) => {
      const isError = isContaminated ? sign.evidence !== 'doubtful' : sign.evidence === 'strong';
      const severity: 'error' | 'warning' = isError ? 'error' : 'warning';
      // A spread with a property after it takes V8's slow path, and would cost more than finding the sign did.
      return { severity, ...sign };
    });
}
