import type { Match } from './match.ts';

/** One accident can repeat all through an honest article, but two different ones seldom meet in it. */
const CORROBORATING_CLUES = 2;

/**
 * Decides which matches of one entry are errors. In an entry with one certain leak, whatever else looks like a leak
 * most likely is one. Without that, weak matches are warnings, and faint ones are dropped.
 */
export function grade<T extends Match>(matches: T[]): (T & { isDoubtful: boolean })[] {
  const isContaminated = hasCertainLeak(matches);
  return matches
    .filter(({ confidence }) => isContaminated || confidence !== 'faint')
    .map((match) => {
      const isDoubtful = isContaminated ? match.confidence === 'doubtful' : match.confidence !== 'strong';
      return Object.assign(match, { isDoubtful });
    });
}

function hasCertainLeak(matches: Match[]): boolean {
  // A damaged character says nothing about the writer.
  if (matches.some(({ rule, confidence }) => confidence === 'strong' && rule !== 'broken-text')) return true;
  return (
    matches.length >= CORROBORATING_CLUES &&
    new Set(matches.flatMap(({ clue }) => clue ?? [])).size >= CORROBORATING_CLUES
  );
}
