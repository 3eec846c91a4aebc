import { HIDDEN, toProse } from '../../document/prose.ts';
import { union } from '../../document/ranges.ts';
import type { Document, Prose, Range, Structure } from '../../document/types.ts';
import { identify, isLanguageName, JAPANESE, type Language, parseLocale } from '../language/index.ts';

/** One line of a page's prose: a paragraph, a list item, an attribute. */
export interface Block extends Range {
  text: string;
}

/** The text of a link, or one line of it. */
export interface Label extends Block {
  link: Structure['links'][number];
}

/** A word in any script but Latin. */
export const NON_LATIN_WORD = /(?:[^\P{L}\p{sc=Latin}\p{sc=Common}][\p{M}ー]*)+/gu;
/** A letter that only Japanese has. */
export const KANA = /[ぁ-ゖァ-ヺ]/;

const NEITHER_HAN_NOR_LATIN = /[^\P{L}\p{sc=Latin}\p{sc=Common}\p{sc=Han}]/u;
/** What parts a line that says one thing in several languages: `404 · 없습니다 · ありません`. */
const SEPARATOR = /(?<= )[·•|/](?= )|｜/g;
/** What stands for a language's name in a menu, or qualifies it: 简 / 繁, 中文（台灣）, Русский язык. */
const NAME_PART =
  /^(?:[简簡繁]中?|[中日英韓韩한]|한글|中[国國]|[台臺][湾灣]|香港|대한민국|[汉漢华華粤粵][语語]|हिंदी|ภาษาไทย|язык|мова|اللغة)$/;
/** Two letters that stand alone, as in `/ko/post`, `post.zh-CN.html` and `?lang=ko`. */
const LOCALE_IN_URL = /(?<![a-z\d%])[a-z]{2}(?![a-z\d])/gi;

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

/** The labels of a page's links. A link around a card has several. */
export function listLabels({ source, structure }: Document, prose: Prose): Label[] {
  return structure.links
    .filter(({ start, end }) => /[^\0-\x7f]|&#/.test(source.slice(start, end)))
    .flatMap((link) => listBlocks(prose.text, toProse(prose, link.content)).map((block) => ({ ...block, link })));
}

/** The languages that a block names, if it does nothing else, as those of a language switcher don't. */
export function listNamedLanguages({ text }: Block): string[] {
  const words = text.match(NON_LATIN_WORD) ?? [];
  return words.every((word) => NAME_PART.test(word) || isLanguageName(word)) ? words : [];
}

/** The language with a given script that a link's `hreflang` or address says it leads to. */
export function findLinkedEdition({ link: { url, lang } }: Label, script: string): Language | undefined {
  return findScript(parseLocales([lang ?? [], url.match(LOCALE_IN_URL) ?? []].flat()), script);
}

/**
 * The language of a block, unless it is in Latin letters. The `expected` languages have the benefit of the doubt: a few
 * kanji could be Chinese, and on a Japanese page a block with kana is Japanese that has slipped.
 */
export function identifyBlock({ text }: Block, expected: Language[]): Language | undefined {
  if (expected[0] === JAPANESE && KANA.test(text)) return JAPANESE;
  if (expected[0]?.script === 'Han' && !NEITHER_HAN_NOR_LATIN.test(text)) return expected[0];
  const language = identify(text);
  if (language.script === 'Latin' || language.script === 'None') return undefined;
  const isAllKanji = language === JAPANESE && !KANA.test(text);
  return findScript(expected, isAllKanji ? 'Han' : language.script) ?? language;
}

/** The languages of those names and tags that stand for one. */
export function parseLocales(locales: string[]): Language[] {
  return locales.flatMap((locale) => parseLocale(locale) ?? []);
}

/** The first of some languages that is written in a script. */
export function findScript(languages: Language[], wanted: string): Language | undefined {
  return languages.find(({ script }) => script === wanted);
}
