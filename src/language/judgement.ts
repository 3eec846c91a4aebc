import type { Sign } from './types.ts';

/** One accident can repeat all through an honest article, but two different ones seldom meet in it. */
const CORROBORATING_CLUES = 2;

/**
 * Grades the signs of one entry by the company that they keep. A writer who has certainly slipped once is likely to
 * have slipped where it only looks so. Without that, weak signs are warnings, and faint ones are dropped.
 */
export function judge<T extends Sign>(signs: T[]): (T & { severity: 'error' | 'warning' })[] {
  const isContaminated = hasSlipped(signs);
  return signs
    .filter(({ evidence }) => isContaminated || evidence !== 'faint')
    .map((sign) => {
      const isError = isContaminated ? sign.evidence !== 'doubtful' : sign.evidence === 'strong';
      const severity: 'error' | 'warning' = isError ? 'error' : 'warning';
      // A spread with a property after it takes V8's slow path, and would cost more than finding the sign did.
      return { severity, ...sign };
    });
}

function hasSlipped(signs: Sign[]): boolean {
  // Damage in transit says nothing about the writer.
  if (signs.some(({ rule, evidence }) => evidence === 'strong' && rule !== 'broken-text')) return true;
  return (
    signs.length >= CORROBORATING_CLUES && new Set(signs.flatMap(({ clue }) => clue ?? [])).size >= CORROBORATING_CLUES
  );
}
