import { findMatches } from '../language/index.ts';
import { perReading, type Readings } from './reading.ts';

/** A repost may give its new title once, where a template's slot recurs. */
const MIN_MENTIONS = 2;

const ASCII = /^[ -~]+$/;

/** The source and not the prose, because a reference page names its subject in code. */
const belowTitle = perReading(({ document: { body, source } }) => {
  const { start } = body.locate({ start: 0, end: 0 });
  return source
    .slice(start)
    .replace(/^\s*# .*/, '')
    .toLowerCase();
});

/** Whether two pages that read alike are about different things: each keeps naming what its title or path names. */
export function haveOwnSubjects({ earlier, later }: Readings): boolean {
  const [a, b] = [belowTitle(earlier), belowTitle(later)];
  const isSubject = (name: string, own: string, other: string): boolean =>
    mentions(own, name) >= Math.max(MIN_MENTIONS, 2 * mentions(other, name) + 1);
  return (['title', 'file'] as const).some((key) => {
    const [ofEarlier, ofLater] = differingParts(earlier.metadata[key], later.metadata[key]);
    if (!isSubject(ofEarlier, a, b) || !isSubject(ofLater, b, a)) return false;
    // Putting 開発者 for 开发者 or for developer throughout swaps a word of the title too, and changes no subject.
    const isTranslated = ASCII.test(ofEarlier) !== ASCII.test(ofLater);
    return !isTranslated && [earlier, later].every(({ metadata }) => findMatches(metadata.title).length === 0);
  });
}

/** Two names without the words that both begin or end with: `東京支店` and `大阪支店` give `東京` and `大阪`. */
function differingParts(a: string, b: string): [string, string] {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const shorter = Math.min(first.length, second.length);
  let before = 0;
  while (before < shorter && first[before] === second[before]) before++;
  let after = 0;
  while (before + after < shorter && first.at(-1 - after) === second.at(-1 - after)) after++;
  const middle = (words: string[]): string =>
    words
      .slice(before, words.length - after)
      .join('')
      .trim();
  return [middle(first), middle(second)];
}

/** Japanese has no spaces, so each of its characters counts as a word. */
function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/\w+|./gsu) ?? [];
}

/** How often a text has a name, other than inside a longer word. */
function mentions(text: string, name: string): number {
  if (name === '') return 0;
  const joins = (left = '', right = ''): boolean => /^\w\w$/.test(left + right);
  let count = 0;
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) {
    if (!joins(text[at - 1], name[0]) && !joins(name.at(-1), text[at + name.length])) count++;
  }
  return count;
}
