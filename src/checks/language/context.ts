import { classAt } from './characters.ts';
import { Char } from './classes.ts';
import type { Name, Page, Subject } from './page.ts';

/**
 * How foreign text sits among Japanese. People set it apart, and models weave it into the sentence.
 * - `named`: a language's name earlier in the sentence introduces it, or it is a whole line of a block quotation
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
/** What leads from a language's name to a word of it: 中国語の, 簡体字表記は, 韓国語では愛を. */
const INTRODUCTION = /^[^ぁ-ん]*(?:(?:の|は|も|から)[^ぁ-ん]*|(?:で|だと|なら)[^、]{0,10}、?[^ぁ-ん]*)?$/;
/** A gloss leads to its word however long it is: ロシア語で「ありがとう」を意味する. */
const GLOSS = /(?:を意味する|を表す|を指す|という意味の|の意の)$/;
/** What follows a word that is cited and not used. */
const CITATION = /\*{0,2} ?(?:と(?:[い言書呼表読訳]|な[るり])|に(?:由来|相当|あた|当た))/y;
/** What may stand before the `>` of a block quotation: indentation, outer quotations and list markers. */
const BEFORE_QUOTATION = /(?:^|\n)(?:[ \t>]|[-*+] |\d+[.)] )*$/;
/** An alert is written as a block quotation, but holds the author's own words. */
const OPEN_ALERT = /\[!(?!quote|cite)[a-z]+\].*(?:\n[ \t]*>.*)*$/i;
/** How far back the first line of an alert is looked for. */
const ALERT_REACH = 600;
const READING_OR_TITLE =
  /\*{0,2} ?[(（](?:[ぁ-ー ・]+|[A-ZÀ-Þ]?[a-zß-ǜ][A-Za-zÀ-ǜ ]*)[)）、,]|さん|氏|先生|(?:と|って)(?:言[いうっわえ]|挨拶|叫)/y;

/** Where the text from `start` to `end`, which is in the language of `subject`, stands. */
export function settingOf(page: Page, start: number, end: number, subject: Subject): Setting {
  const { text } = page;
  const setting = settingByNeighbours(text, start, end);
  const name = page.languageNameBefore(start);
  if (!name || start - name.index >= REACH || SENTENCE_END.test(text.slice(name.index, start))) return setting;
  return setting !== 'woven' || introduces(name, text, start, end, subject) ? 'named' : setting;
}

/** Whether a name presents a word in the middle of a sentence, and doesn't just happen to come before it. */
function introduces(name: Name, text: string, start: number, end: number, subject: Subject): boolean {
  if (name.index >= start) return true;
  CITATION.lastIndex = end;
  if (CITATION.test(text)) return true;
  const lead = text.slice(name.index, start);
  return name.subject === subject && !name.isOffered && (INTRODUCTION.test(lead) || GLOSS.test(lead));
}

function settingByNeighbours(text: string, start: number, end: number): Setting {
  const before = boundary(text, start - 1, -1);
  const after = boundary(text, end, 1);
  if (before === 'image' && after === 'bracket') return 'alone';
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
type Boundary = 'kana' | 'separator' | 'bracket' | 'image' | 'quotation' | 'edge';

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
