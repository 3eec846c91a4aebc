import { HIDDEN } from '../../document/prose.ts';
import type { Range } from '../../document/types.ts';
import { coverage, likeness, type Pair, rangesIn, type Side } from './pair.ts';
import { perReading, type Reading, type Readings } from './reading.ts';
import { haveOwnSubjects } from './subjects.ts';
import { FULL_ARTICLE, type Overlap } from './verdict.ts';

/** Correcting an article may touch one of its examples. A sibling page has other signatures and examples throughout. */
const MAX_OTHER_CODE = 0.2;

/** Reference pages are full of code. Beside a long text, other code of less than this share of it is incidental. */
const INCIDENTAL = 0.1;

/** Any two posts have an introduction and a conclusion. A third heading in common is a template. */
const MIN_SHARED_HEADINGS = 3;

/** A text that is this nearly identical was copied, whatever became of its examples, unless it is short. */
const VERBATIM = 0.9;

/** Siblings are of a size. A page this many times as long as another that it holds is a digest. */
const DIGEST_RATIO = 3;

const HEADING = /(?<=^#{1,6} ).+/gm;
const CODE = /^\s*(?:`|~~~|<(?:code|pre)\b)/;

const headingsOf = perReading(({ document }) => [...document.body.text.matchAll(HEADING)]);
const allCodeIn = perReading((reading) => new Set(codeIn(reading, wholeOf(reading))));

/** Whether an overlap is what pages made from one template share, and not one article repeating another. */
export function isTemplated(overlap: Overlap, readings: Readings): boolean {
  const { inside, evidence } = overlap;
  if (inside.length > 0)
    return inside.every((side) => hasOwnCode(overlap, readings, side)) || haveOwnSubjects(readings);
  const shared = rangesIn('later', evidence).map(readings.later.inProse);
  return shareOutline(readings, shared) || isOtherCode(readings.later, shared, readings.earlier);
}

/** Whether one text is the other's prose around other code, as the pages of two related functions are. */
export function hasOwnCode(pair: Pair, readings: Readings, side: Side): boolean {
  const other = side === 'later' ? 'earlier' : 'later';
  const { length } = pair[side].letters;
  const isTelling = length >= FULL_ARTICLE || pair[other].letters.length >= DIGEST_RATIO * length;
  if (isTelling && coverage(pair, side) * likeness(pair.passages) >= VERBATIM) return false;
  const least = length >= FULL_ARTICLE ? INCIDENTAL * length : 0;
  return isOtherCode(readings[side], [wholeOf(readings[side])], readings[other], least);
}

/** Whether two pages have the same headings outside the text that they share. */
function shareOutline({ earlier, later }: Readings, shared: Range[]): boolean {
  const ofEarlier = new Set(headingsOf(earlier).map(([heading]) => heading));
  const alike = headingsOf(later).filter(
    ({ 0: heading, index }) =>
      ofEarlier.has(heading) && !shared.some(({ start, end }) => start <= index && index < end),
  );
  return new Set(alike.map(([heading]) => heading)).size >= MIN_SHARED_HEADINGS;
}

function isOtherCode(reading: Reading, ranges: Range[], other: Reading, least = 0): boolean {
  const known = allCodeIn(other);
  const pieces = ranges.flatMap((range) => codeIn(reading, range));
  const lengthOf = (code: string[]): number => code.reduce((sum, piece) => sum + piece.length, 0);
  return lengthOf(pieces.filter((piece) => !known.has(piece))) > Math.max(least, MAX_OTHER_CODE * lengthOf(pieces));
}

/** The code spans and blocks within a range of the prose, without their spacing. */
function codeIn({ document: { body, source } }: Reading, range: Range): string[] {
  const pieces: string[] = [];
  for (let at = range.start; at < range.end; at++) {
    if (body.text[at] !== HIDDEN) continue;
    const { start, end } = body.locate({ start: at, end: at + 1 });
    const piece = source.slice(start, end);
    if (CODE.test(piece)) pieces.push(piece.replace(/\s+/g, ''));
  }
  return pieces;
}

function wholeOf({ document }: Reading): Range {
  return { start: 0, end: document.body.text.length };
}
