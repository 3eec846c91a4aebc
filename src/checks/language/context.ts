import { classAt } from './characters.ts';
import { Char } from './classes.ts';
import type { LanguageName, Subject } from './cues.ts';
import type { Page } from './page.ts';

/**
 * Where foreign text stands. People set it apart, and models use it as part of the sentence.
 * - `labelled`: a language's name earlier in the sentence introduces it, or it is a whole line of a block quotation
 * - `enclosed`: it is in a bracket, a quotation or a link, with no kana
 * - `cited`: a reading, a title such as さん or a verb of saying follows it, or it is one item of a list
 * - `alone`: its line or table cell has no kana
 * - `inline`: none of those
 */
export type Context = 'labelled' | 'enclosed' | 'cited' | 'alone' | 'inline';

/** How far to look on either side: about a clause. A bound also keeps the time linear. */
const REACH = 48;

const OPENERS = '(（[［「『“"‘《〈【〔«';
const CLOSERS = ')）]］」』”"’》〉】〕»';
const SEPARATORS = '、,，;；/／=＝';
/** A colon after foreign text introduces its reading. One before it only ends a label. */
const COLONS = ':：';
const EDGES = '\n|';
const OPEN_QUOTATION = /[「『][^「」『』\n]*$/;
const SENTENCE_END = /[。\n]/;
/** What may stand before the `>` of a block quotation: indentation, outer quotations and list markers. */
const BEFORE_QUOTATION = /(?:^|\n)(?:[ \t>]|[-*+] |\d+[.)] )*$/;
/** An alert is written as a block quotation, but holds the author's own words. */
const OPEN_ALERT = /\[!(?!quote|cite)[a-z]+\].*(?:\n[ \t]*>.*)*$/i;
/** How far back the first line of an alert is looked for. */
const ALERT_REACH = 600;

/** Where the text from `start` to `end`, which is in the language of `subject`, stands. */
export function findContext(page: Page, start: number, end: number, subject: Subject): Context {
  const { text } = page;
  const context = readNeighbours(page, start, end);
  const name = page.findNameBefore(start);
  if (!name || start - name.index >= REACH || SENTENCE_END.test(text.slice(name.index, start))) return context;
  return context !== 'inline' || introduces(name, page, start, end, subject) ? 'labelled' : context;
}

/** Whether a name presents a word in the middle of a sentence, and doesn't just happen to come before it. */
function introduces(name: LanguageName, { text, cues }: Page, start: number, end: number, subject: Subject): boolean {
  if (name.index >= start) return true;
  if (matchesAt(cues.citation, text, end)) return true;
  return name.subject === subject && !name.isOffered && cues.introduction.test(text.slice(name.index, start));
}

function readNeighbours(page: Page, start: number, end: number): Context {
  const { text, cues } = page;
  const before = findBoundary(page, start - 1, -1);
  const after = findBoundary(page, end, 1);
  if (before === 'image' && after === 'bracket') return 'alone';
  if (before === 'bracket' && after === 'bracket') return 'enclosed';
  if (before === 'quotation' && after === 'edge') return 'labelled';
  if (matchesAt(cues.gloss, text, end)) return 'cited';
  if (before === 'letter' || after === 'letter') return 'inline';
  if (before === 'bracket' || after === 'bracket') return 'cited';
  if (before === 'separator' && after === 'edge' && text[end] !== '。') return 'cited';
  return before === 'separator' || after === 'separator' ? 'inline' : 'alone';
}

/** What ends a stretch without kana. A `separator` is a comma or the like with kana beyond it. */
type Boundary = 'letter' | 'separator' | 'bracket' | 'image' | 'quotation' | 'edge';

function findBoundary({ text, cues }: Page, from: number, step: 1 | -1): Boundary {
  const enclosing = step < 0 ? OPENERS : CLOSERS;
  const nested = step < 0 ? CLOSERS : OPENERS;
  let isSeparated = false;
  let depth = 0;
  for (let index = from; index >= 0 && index < text.length && Math.abs(index - from) < REACH; index += step) {
    if (cues.isOwnLetter(text, index)) return isSeparated ? 'separator' : 'letter';
    const character = text.charAt(index);
    if (EDGES.includes(character)) return 'edge';
    if (character === '>' && step < 0 && opensLine(text, index)) return isInAlert(text, index) ? 'edge' : 'quotation';
    if (enclosing.includes(character)) {
      if (depth-- === 0) return character === '[' && text[index - 1] === '!' ? 'image' : 'bracket';
    } else if (nested.includes(character)) depth++;
    else if (SEPARATORS.includes(character) || (step > 0 && COLONS.includes(character))) isSeparated = true;
  }
  return 'edge';
}

function opensLine(text: string, index: number): boolean {
  return BEFORE_QUOTATION.test(text.slice(Math.max(0, index - REACH), index));
}

function isInAlert(text: string, marker: number): boolean {
  return OPEN_ALERT.test(text.slice(Math.max(0, marker - ALERT_REACH), marker + 1));
}

/** Whether a letter or a digit adjoins the range, give or take a space. A character among symbols is part of a face. */
export function touchesWord(text: string, start: number, end: number): boolean {
  const isWordAt = (index: number): boolean =>
    classAt(text, index) !== Char.Neutral || /[\d%、。\uFFFC]/.test(text.charAt(index));
  return isWordAt(text[start - 1] === ' ' ? start - 2 : start - 1) || isWordAt(text[end] === ' ' ? end + 1 : end);
}

/** Whether `index` lies inside 「」 or 『』, even with kana around it, as in a title or a quoted sentence. */
export function isInQuotation(text: string, index: number): boolean {
  return OPEN_QUOTATION.test(text.slice(Math.max(0, index - REACH), index));
}

/** Whether a sticky pattern matches at `index`. */
export function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}
