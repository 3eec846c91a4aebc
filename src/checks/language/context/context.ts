import { matchesAt } from '../../../platform/search.ts';
import { classAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import type { LanguageName } from '../locales/language-names.ts';
import type { ScannedText } from './scanned-text.ts';
import { REACH, SENTENCE_END } from './sentence.ts';

/**
 * Where foreign text stands. People set it apart, and models use it as part of the sentence.
 * - `labelled`: the name of its language introduces it: 韓国語で愛は사랑です
 * - `quoted`: it is a line of a block quotation, and no note of the author's own
 * - `enclosed`: it fills a bracket, quotation marks or a link
 * - `cited`: the sentence talks about it, or a reading or a verb of saying follows it
 * - `listed`: it ends a list, or shares a bracket with other items
 * - `alone`: it has a line, a table cell or an image's description to itself
 * - `inline`: it is used in a sentence
 */
export type Context = 'labelled' | 'quoted' | 'enclosed' | 'cited' | 'listed' | 'alone' | 'inline';

/** Room for "known as" before a word. */
const LONGEST_CUE = 12;

const OPENERS = '(（[［「『“"‘《〈【〔«';
const CLOSERS = ')）]］」』”"’》〉】〕»';
const SEPARATORS = '、,，;；/／=＝';
/** A colon after foreign text introduces its reading. One before it only ends a label. */
const COLONS = ':：';
const EDGES = '\n|';
const OPEN_QUOTATION = /[「『][^「」『』\n]*$/;
/** With only this between them, the author vouches for the name, whatever script the language usually has. */
const LABEL_END = /^ ?[:：] ?$/;

/** Where the text from `start` to `end` stands. */
export function findContext(scanned: ScannedText, start: number, end: number): Context {
  const context = readNeighbours(scanned, start, end);
  const isLabel = (name: LanguageName): boolean => {
    // The text is itself the name, give or take a word: 简体中文.
    if (name.start === start) return end <= name.end + 3;
    const lead = scanned.text.slice(name.end, start);
    if (LABEL_END.test(lead)) return true;
    if (SENTENCE_END.test(lead) || !scanned.isNameOf(name, start, end)) return false;
    if (name.isPassing) return context === 'cited';
    // In the middle of a sentence, a name may just happen to come first: 中国語に強い开发者.
    return (
      context !== 'inline' ||
      scanned.cues.introduction.test(lead) ||
      matchesAt(scanned.cues.afterNoun, scanned.text, end)
    );
  };
  return scanned.listNames(start - REACH, start + 1).some(isLabel) ? 'labelled' : context;
}

function readNeighbours(scanned: ScannedText, start: number, end: number): Context {
  const { text, cues, formatting } = scanned;
  const link = formatting.findLink(start);
  const isLinked = link !== undefined && end <= link.end;
  const before = findBoundary(scanned, start - 1, -1, isLinked ? link.start - 1 : undefined);
  const after = findBoundary(scanned, end, 1, isLinked ? link.end : undefined);
  if (before === 'image' && after === 'bracket') return 'alone';
  if (before === 'bracket' && after === 'bracket') return 'enclosed';
  if (before === 'edge' && after === 'edge' && formatting.isQuoted(start)) return 'quoted';
  if (isTalkedAbout(scanned, start, end) || matchesAt(cues.gloss, text, end)) return 'cited';
  if (before === 'letter' || after === 'letter') return 'inline';
  if (before === 'bracket' || after === 'bracket') return 'listed';
  // Outside a table, bars part the names that one thing has in several languages.
  if (text.endsWith('| ', start) && text.startsWith(' |', end) && !formatting.isInTable(start)) return 'listed';
  if (before === 'separator' && after === 'edge' && text[end] !== '。') return 'listed';
  return before === 'separator' || after === 'separator' ? 'inline' : 'alone';
}

/** What ends a stretch of foreign text. A `separator` is a comma or the like, with the page's own letters beyond it. */
type Boundary = 'letter' | 'separator' | 'bracket' | 'image' | 'edge';

/** Looks one way from `from`. The edge of a link counts as a bracket. */
function findBoundary({ text, cues }: ScannedText, from: number, step: 1 | -1, linkEdge: number | undefined): Boundary {
  const enclosing = step < 0 ? OPENERS : CLOSERS;
  const nested = step < 0 ? CLOSERS : OPENERS;
  let isSeparated = false;
  let depth = 0;
  for (let index = from; Math.abs(index - from) < REACH; index += step) {
    if (index === linkEdge) return 'bracket';
    if (index < 0 || index >= text.length) return 'edge';
    if (cues.isOwnLetter(text, index)) return isSeparated ? 'separator' : 'letter';
    if (classAt(text, index) !== Char.Neutral) continue;
    const character = text.charAt(index);
    if (EDGES.includes(character)) return linkEdge === undefined ? 'edge' : 'bracket';
    if (enclosing.includes(character)) {
      if (depth-- === 0) return character === '[' && text[index - 1] === '!' ? 'image' : 'bracket';
    } else if (nested.includes(character)) depth++;
    else if (SEPARATORS.includes(character) || (step > 0 && COLONS.includes(character))) isSeparated = true;
  }
  return linkEdge === undefined ? 'edge' : 'bracket';
}

/** Whether the sentence is about the word itself: how it is written, or what it means. */
export function isTalkedAbout({ text, cues }: ScannedText, start: number, end: number): boolean {
  return (
    matchesAt(cues.afterCited, text, end) || cues.beforeCited.test(text.slice(Math.max(0, start - LONGEST_CUE), start))
  );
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
