import type { Match } from './match.ts';

/** One accident can repeat all through an honest article, but two different ones seldom meet in it. */
const CORROBORATING_CLUES = 2;

/**
 * Grades the matches of one entry by the company that they keep. A writer who has certainly slipped once is likely to
 * have slipped where it only looks so. Without that, weak matches are warnings, and faint ones are dropped.
 */
export function grade<T extends Match>(matches: T[]): (T & { isDoubtful: boolean })[] {
  const isContaminated = hasSlipped(matches);
  return matches
    .filter(({ confidence }) => isContaminated || confidence !== 'faint')
    .map((match) => {
      const isDoubtful = isContaminated ? match.confidence === 'doubtful' : match.confidence !== 'strong';
      return Object.assign(match, { isDoubtful });
    });
}

function hasSlipped(matches: Match[]): boolean {
  // Damage in transit says nothing about the writer.
  if (matches.some(({ rule, confidence }) => confidence === 'strong' && rule !== 'broken-text')) return true;
  return (
    matches.length >= CORROBORATING_CLUES &&
    new Set(matches.flatMap(({ clue }) => clue ?? [])).size >= CORROBORATING_CLUES
  );
}
