import { toProse } from '../../document/prose.ts';
import type { Document, Prose, Structure } from '../../document/types.ts';
import { once } from '../../platform/lazy.ts';
import {
  isLanguageName,
  JAPANESE,
  KANA,
  type Language,
  listLanguageNames,
  NATIVE_NAMES,
  parseLocale,
  parseLocales,
} from '../language/index.ts';
import { type Block, findScript, identifyBlock, listBlocks, NON_LATIN_WORD } from './blocks.ts';

/** The text of a link, or one line of it. */
export interface Label extends Block {
  link: Structure['links'][number];
}

/** What stands for a language's name in a menu, or qualifies it: 简 / 繁, 中文（台灣）, Русский язык. */
const NAME_PART =
  /^(?:[简簡繁]中?|[中日英韓韩한]|한글|조선어|中[国國]|[台臺][湾灣]|香港|대한민국|[汉漢华華粤粵][语語]|[广廣][东東][话話]|语言|語言|언어|हिंदी|ภาษาไทย|қазақша|язык|мова|اللغة)$/i;
const CJK_LETTER = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;
/** A line such as `이 글을 한국어로 보기` offers an edition. One that is longer than this is about something. */
const LONGEST_OFFER = 30;
/** Two letters that stand alone, as in `/ko/post`, `post.zh-CN.html` and `?lang=ko`. */
const LOCALE_IN_URL = /(?<![a-z\d%])[a-z]{2}(?![a-z\d])/gi;
const OTHER_SITE = /^(?:https?:)?\/\//i;

/** The first word of what each language calls itself, in lower case. */
const getOwnNames = once(() =>
  Intl.DisplayNames.supportedLocalesOf([...new Set(listLanguageNames('en').values())])
    .map((tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? '')
    .flatMap((name) => name.toLowerCase().match(NON_LATIN_WORD)?.[0] ?? []),
);

/** Whether a word is a language's name, as a switcher writes it. */
export function isNameInSwitcher(word: string): boolean {
  if (NAME_PART.test(word) || isLanguageName(word)) return true;
  return !CJK_LETTER.test(word) && getOwnNames().includes(word.toLowerCase());
}

/** The languages that a block names, if it holds nothing but names: `日本語 | 한국어`. */
export function listNamedLanguages({ text }: Block): string[] {
  const words = text.match(NON_LATIN_WORD) ?? [];
  return words.every(isNameInSwitcher) ? words : [];
}

/** Whether a block is a few words in a language that they name, as in `阅读中文版`. */
export function offersEdition({ text }: Block, { script }: Language): boolean {
  const isOwnName = ([name, tag]: [string, string]): boolean =>
    text.includes(name) && parseLocale(tag)?.script === script;
  return text.length <= LONGEST_OFFER && Object.entries(NATIVE_NAMES).some(isOwnName);
}

/** The labels of a page's links. A link around a card has several. */
export function listLabels({ source, structure }: Document, prose: Prose): Label[] {
  return structure.links
    .filter(({ start, end }) => /[^\0-\x7f]|&#/.test(source.slice(start, end)))
    .flatMap((link) => listBlocks(prose.text, toProse(prose, link.content)).map((block) => ({ ...block, link })));
}

/** The foreign labels of links that lead to another site, or to an `edition` in their language. */
export function findForeignTitles(labels: Label[], language: Language): (Label & { edition?: Language })[] {
  return labels.flatMap((label) => {
    const { url, lang } = label.link;
    const script = identifyBlock(label, [language])?.script;
    // Kanji alone, as in 京ICP备, are too few to show their language.
    const isOwn = script === language.script && (language !== JAPANESE || KANA.test(label.text));
    if (!script || isOwn) return [];
    const locales = parseLocales([lang ?? [], url.match(LOCALE_IN_URL) ?? []].flat());
    const edition = script === language.script ? undefined : findScript(locales, script);
    return edition || OTHER_SITE.test(url) ? { ...label, edition } : [];
  });
}
