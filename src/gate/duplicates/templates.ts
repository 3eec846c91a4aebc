import { HIDDEN } from '../../document/prose.ts';
import type { Range } from '../../document/types.ts';
import { coverage, likeness, type Pair, rangesIn, type Side } from '../../duplicates/pair.ts';
import { FULL_ARTICLE, type Overlap } from '../../duplicates/verdict.ts';
import type { Reading, Readings } from './reading.ts';

/** A repost may give its new title once, where a template's slot recurs. */
const MIN_MENTIONS = 2;

/** Correcting an article touches a comment in one example. A sibling page has other signatures and other examples. */
const MAX_OTHER_CODE = 0.2;

/** Any two posts have an introduction and a conclusion. A third heading in common is a template. */
const MIN_SHARED_HEADINGS = 3;

/** A long text that is this nearly identical is a copy, whatever became of its examples. */
const VERBATIM = 0.95;

const HEADING = /^#{1,6} +(.+)$/gm;

/** Whether two pages that read alike are about different things: each keeps naming what its title or path names. */
export function haveOwnSubjects({ earlier, later }: Readings): boolean {
  const [a, b] = [belowTitle(earlier), belowTitle(later)];
  const isSubject = (name: string, own: string, other: string): boolean =>
    mentions(own, name) >= Math.max(MIN_MENTIONS, 2 * mentions(other, name) + 1);
  return [
    differingParts(earlier.traits.title, later.traits.title),
    differingParts(earlier.article.file, later.article.file),
  ].some(([ofEarlier, ofLater]) => isSubject(ofEarlier, a, b) && isSubject(ofLater, b, a));
}

/** Whether one text is the other's prose around other code, as the pages of two related functions are. */
export function hasOwnCode(pair: Pair, readings: Readings, side: Side): boolean {
  const verbatim =
    pair[side].letters.length >= FULL_ARTICLE && coverage(pair, side) * likeness(pair.passages) >= VERBATIM;
  const whole = { start: 0, end: readings[side].document.body.text.length };
  return !verbatim && isOtherCode(readings[side], [whole], readings[side === 'later' ? 'earlier' : 'later']);
}

/** Whether an overlap is what pages made from one template share, and not one article repeating another. */
export function isTemplated(overlap: Overlap, readings: Readings): boolean {
  const { inside } = overlap;
  if (inside.length === 0) return isPartOfOutline(overlap, readings);
  return inside.every((side) => hasOwnCode(overlap, readings, side)) || haveOwnSubjects(readings);
}

function isPartOfOutline({ evidence }: Overlap, { earlier, later }: Readings): boolean {
  const shared = rangesIn('later', evidence).map(later.inProse);
  const ofEarlier = new Set(headingsOf(earlier).map(([, heading]) => heading));
  const elsewhere = headingsOf(later).filter(
    ({ 1: heading, index }) =>
      ofEarlier.has(heading) && !shared.some(({ start, end }) => index >= start - 8 && index < end),
  );
  return (
    new Set(elsewhere.map(([, heading]) => heading)).size >= MIN_SHARED_HEADINGS || isOtherCode(later, shared, earlier)
  );
}

function isOtherCode(reading: Reading, ranges: Range[], other: Reading): boolean {
  const known = new Set(codeIn(other, { start: 0, end: other.document.body.text.length }));
  const pieces = ranges.flatMap((range) => codeIn(reading, range));
  const lengthOf = (code: string[]): number => code.reduce((sum, piece) => sum + piece.length, 0);
  return lengthOf(pieces.filter((piece) => !known.has(piece))) > MAX_OTHER_CODE * lengthOf(pieces);
}

/** The code spans and blocks within a range of the prose, without their spacing. */
function codeIn({ document: { body, source } }: Reading, range: Range): string[] {
  const pieces: string[] = [];
  for (
    let at = body.text.indexOf(HIDDEN, range.start);
    at !== -1 && at < range.end;
    at = body.text.indexOf(HIDDEN, at + 1)
  ) {
    const { start, end } = body.locate({ start: at, end: at + 1 });
    const piece = source.slice(start, end);
    if (/^\s*(?:`|~~~|<(?:code|pre)\b)/.test(piece)) pieces.push(piece.replace(/\s+/g, ''));
  }
  return pieces;
}

function headingsOf({ document }: Reading): RegExpExecArray[] {
  return [...document.body.text.matchAll(HEADING)];
}

/** The source, because a reference page names its subject in code. */
function bodySource({ document: { body, source } }: Reading): string {
  return source.slice(body.locate({ start: 0, end: 0 }).start);
}

function belowTitle(reading: Reading): string {
  return bodySource(reading)
    .replace(/^\s*# .*/, '')
    .toLowerCase();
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
