import { readDocument } from '../../document/document.ts';
import { indexLines } from '../../document/position.ts';
import { GateError } from '../../platform/errors.ts';
import { type Tracker, untracked } from '../../platform/progress.ts';
import type { Article } from '../articles/index.ts';
import { makeFragmentFinder, selectBest } from './fragment.ts';
import { CHARACTER, type Letters, makeLetterLocator, toLetters } from './letters.ts';

/** An article that holds a fragment. */
export interface FragmentMatch {
  file: string;
  /** Where the fragment begins. */
  line: number;
  /** From 0 to 1: the share of the fragment that needs no edit to read as it does there. */
  score: number;
  /** The start of the fragment as the article has it. */
  text: string;
}

/** Over two hours of speech. The time to verify a match grows with the length, and is seconds at this one. */
export const MAX_FRAGMENT_LENGTH = 50_000;

/** The shortest word. */
const MIN_FRAGMENT = 2 * CHARACTER;

/** When less than this is left of a fragment without its code, the rest is no clue to where it came from. */
const MIN_PROSE = 20 * CHARACTER;

const OPENING = /^.{0,40}/u;

/** Every article whose body or front matter holds a fragment, even a garbled one, best first. */
export function findFragment(fragment: string, articles: Article[], track: Tracker = untracked): FragmentMatch[] {
  const finders = listSpellings(fragment).map(makeFragmentFinder);
  const progress = track('Searching', articles.length);
  const matches = articles.flatMap((article): FragmentMatch[] => {
    const { source, body, fields } = article.read();
    progress.tick();
    const occurrences = [body, ...fields.map(({ prose }) => prose)].flatMap((prose) => {
      const letters = toLetters(prose.text);
      return finders.flatMap((lookIn) => lookIn(letters) ?? []).map((occurrence) => ({ ...occurrence, prose }));
    });
    const [best] = selectBest(occurrences);
    if (!best) return [];
    const { start, end } = best.prose.locate(makeLetterLocator(best.prose.text)(best.range));
    const { line } = indexLines(source)(start);
    // A slice would keep the whole source alive.
    const text = structuredClone(OPENING.exec(source.slice(start, end))?.[0] ?? '');
    return [{ file: article.file, line, score: Number(best.score.toFixed(3)), text }];
  });
  progress.stop();
  return selectBest(matches);
}

/** A fragment may be plain text, in which a stray backtick hides nothing, or cut from a source, with URLs and code. */
function listSpellings(fragment: string): Letters[] {
  if (fragment.length > MAX_FRAGMENT_LENGTH) {
    throw new GateError(`The text is over the limit of ${MAX_FRAGMENT_LENGTH} characters.`, 'Look for a part of it.');
  }
  const plain = toLetters(fragment);
  if (plain.length < MIN_FRAGMENT) {
    throw new GateError('The text is too short to look for.', 'Give at least 2 Japanese characters or 4 letters.');
  }
  const prose = toLetters(readDocument(fragment.trim(), 'markdown').body.text);
  return prose.length < plain.length && prose.length >= MIN_PROSE ? [plain, prose] : [plain];
}
