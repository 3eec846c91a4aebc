import { classAt } from './characters.ts';
import { Char } from './classes.ts';
import type { Page } from './page.ts';

/**
 * How foreign text sits among Japanese. People set it apart, and models weave it into the sentence.
 * - `named`: its language is named earlier in the sentence, or it is a whole line of a block quotation
 * - `enclosed`: it is in a bracket, a quotation or a link, with no kana
 * - `aside`: a reading, a title such as さん or a verb of saying follows it, or it is one item of a list
 * - `alone`: its line or table cell has no kana
 */
export type Setting = 'named' | 'enclosed' | 'aside' | 'alone' | 'woven';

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
const READING_OR_TITLE =
  /\*{0,2} ?[(（](?:[ぁ-ー ・]+|[A-ZÀ-Þ]?[a-zß-ǜ][A-Za-zÀ-ǜ ]*)[)）、,]|さん|氏|先生|(?:と|って)(?:言[いうっわえ]|挨拶|叫)/y;

/** Where the text from `start` to `end` stands. */
export function settingOf(page: Page, start: number, end: number): Setting {
  const { text } = page;
  const name = page.languageNameBefore(start);
  if (name >= 0 && start - name < REACH && !SENTENCE_END.test(text.slice(name, start))) return 'named';

  const before = boundary(text, start - 1, -1);
  const after = boundary(text, end, 1);
  if (before === 'bracket' && after === 'bracket') return 'enclosed';
  if (before === 'quotation' && after === 'edge') return 'named';
  READING_OR_TITLE.lastIndex = end;
  if (READING_OR_TITLE.test(text)) return 'aside';
  if (before === 'kana' || after === 'kana') return 'woven';
  if (before === 'bracket' || after === 'bracket') return 'aside';
  if (before === 'separator' && after === 'edge' && text[end] !== '。') return 'aside';
  return before === 'separator' || after === 'separator' ? 'woven' : 'alone';
}

/** What ends a stretch without kana. A `separator` is a comma or the like with kana beyond it. */
type Boundary = 'kana' | 'separator' | 'bracket' | 'quotation' | 'edge';

function boundary(text: string, from: number, step: 1 | -1): Boundary {
  const enclosing = step < 0 ? OPENERS : CLOSERS;
  const nested = step < 0 ? CLOSERS : OPENERS;
  let isSeparated = false;
  let depth = 0;
  for (let index = from; index >= 0 && index < text.length && Math.abs(index - from) < REACH; index += step) {
    const type = classAt(text, index);
    if (type === Char.Hiragana || type === Char.Katakana) return isSeparated ? 'separator' : 'kana';
    if (type !== Char.Neutral) continue;
    const character = text.charAt(index);
    if (EDGES.includes(character)) return 'edge';
    if (character === '>' && step < 0) return 'quotation';
    if (enclosing.includes(character)) {
      if (depth-- === 0) return 'bracket';
    } else if (nested.includes(character)) depth++;
    else if (SEPARATORS.includes(character) || (step > 0 && COLONS.includes(character))) isSeparated = true;
  }
  return 'edge';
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
