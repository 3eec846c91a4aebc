import type { Match } from './match.ts';

/** One accident can repeat all through an honest article, but two different ones seldom meet in it. */
const CORROBORATING_CLUES = 2;

/**
 * Decides which matches of one entry are errors. In an entry with one certain leak, whatever else looks like a leak
 * most likely is one, so each match counts for a step more. It is never two steps: a word that is an error must still
 * be reported once its neighbour has been fixed.
 */
export function grade<T extends Match>(matches: T[]): (T & { isDoubtful: boolean })[] {
  const isContaminated = hasCertainLeak(matches);
  const isError = ({ confidence }: Match): boolean =>
    confidence === 'strong' || (confidence === 'weak' && isContaminated);
  return matches
    .filter(({ confidence }) => isContaminated || confidence !== 'faint')
    .map((match) => Object.assign(match, { isDoubtful: !isError(match) }));
}

function hasCertainLeak(matches: Match[]): boolean {
  // A damaged character says nothing about the writer.
  if (matches.some(({ rule, confidence }) => confidence === 'strong' && rule !== 'broken-text')) return true;
  return (
    matches.length >= CORROBORATING_CLUES &&
    new Set(matches.flatMap(({ clue }) => clue ?? [])).size >= CORROBORATING_CLUES
  );
}
