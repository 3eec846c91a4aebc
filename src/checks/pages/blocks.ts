import { HIDDEN } from '../../document/prose.ts';
import { union } from '../../document/ranges.ts';
import type { Prose, Range } from '../../document/types.ts';
import { identify, identifyAs, JAPANESE, KANA, type Language } from '../language/index.ts';

/** One line of a page's prose: a paragraph, a list item, an attribute. */
export interface Block extends Range {
  text: string;
}

/** A word in any script but Latin. */
export const NON_LATIN_WORD = /(?:[^\P{L}\p{sc=Latin}\p{sc=Common}][\p{M}ー]*)+/gu;

/** With this many characters in one language, a page is an article in that language and not a few stray labels. */
export const ARTICLE_LENGTH = 200;

const NEITHER_HAN_NOR_LATIN = /[^\P{L}\p{sc=Latin}\p{sc=Common}\p{sc=Han}]/u;
/** A foreign word with a sentence on both sides: `is とても good`. A template puts a title at one end: `Next: 味噌の話`. */
const WITHIN_SENTENCE = /\b[a-z]+ ?[^\P{L}\p{sc=Latin}]+ ?[a-z]/u;
/** What parts a line that says one thing in several languages: `404 · 없습니다 · ありません`. */
const SEPARATOR = /(?<= )[·•|/](?= )|｜/g;

/** A page's prose, with a line for each part of a block. */
export function splitAtSeparators({ text, locate }: Prose): Prose {
  return { text: text.replace(SEPARATOR, '\n'), locate };
}

/** The same prose with some ranges hidden. Every offset stays as it is. */
export function hide({ text, locate }: Prose, ranges: Range[], filler = HIDDEN): Prose {
  let masked = '';
  for (const { start, end } of union(ranges)) masked += text.slice(masked.length, start) + filler.repeat(end - start);
  return { text: masked + text.slice(masked.length), locate };
}

/** The lines in a range of a text that have letters other than Latin. */
export function listBlocks(text: string, { start, end }: Range = { start: 0, end: text.length }): Block[] {
  return [...text.slice(start, end).matchAll(/[^\n]+/g)]
    .filter(([line]) => line.search(NON_LATIN_WORD) >= 0)
    .map(({ 0: line, index }) => ({ start: start + index, end: start + index + line.length, text: line }));
}

/**
 * The language of a block, unless it is in Latin letters. The `expected` languages have the benefit of the doubt: a few
 * kanji could be Chinese, and on a Japanese page a block with kana is Japanese that has slipped.
 */
export function identifyBlock({ text }: Block, expected: Language[]): Language | undefined {
  if (expected[0] === JAPANESE && KANA.test(text)) return JAPANESE;
  if (expected[0]?.script === 'Han' && !NEITHER_HAN_NOR_LATIN.test(text)) return expected[0];
  if (expected[0]?.script === 'Latin' && WITHIN_SENTENCE.test(text) && identifyAs(text, expected[0]).script === 'Latin')
    return undefined;
  const language = identify(text);
  if (language.script === 'Latin' || language.script === 'None') return undefined;
  const isAllKanji = language === JAPANESE && !KANA.test(text);
  return findScript(expected, isAllKanji ? 'Han' : language.script) ?? language;
}

/** The first of some languages that is written in a script. */
export function findScript(languages: Language[], wanted: string): Language | undefined {
  return languages.find(({ script }) => script === wanted);
}
