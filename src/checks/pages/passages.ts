import type { I18n } from '../../core/site.ts';
import { subtract } from '../../document/ranges.ts';
import type { Document, Prose, Range } from '../../document/types.ts';
import {
  findPathLanguage,
  findProfile,
  identify,
  JAPANESE,
  KANA,
  type Language,
  parseLocales,
} from '../language/index.ts';
import {
  ARTICLE_LENGTH,
  type Block,
  findScript,
  hide,
  identifyBlock,
  listBlocks,
  NON_LATIN_WORD,
  splitAtSeparators,
} from './blocks.ts';
import type { Shown } from './compare.ts';
import { findForeignTitles, isNameInSwitcher, listLabels, listNamedLanguages, offersEdition } from './switchers.ts';

/** Some of a page's text, and the language to check it in. */
export interface LanguageGroup {
  language: Language;
  prose: Prose;
  /** The ranges of the source to report on, where the rest of the prose is only there to explain them. */
  only?: Range[];
  /** Those ranges are wholly in the language of another of the site's editions, so they may well be meant. */
  edition?: Language;
}

/** What is known of a page from outside it. */
export interface PageOrigin {
  /** The language of the locale folder that it is served from. */
  locale?: Language;
  /** The languages that its site is published in. `scan` doesn't know them. */
  editions?: Language[];
}

/** The blocks of a page that are in one language. */
interface Group {
  language: Language;
  blocks: Block[];
}

/** The elements whose `lang` speaks for the page. Starlight gives `<main>` that of a fallback page's article. */
const PAGE_ELEMENTS = ['main', 'body', 'html'];

const HIRAGANA = /[ぁ-ゖ]/;

/** The language of the locale folder in a page's path. The default locale won't do: Starlight's is `en` unless it is set. */
export function findPageLocale(file: string, i18n?: I18n): Language | undefined {
  const isConfigured = i18n?.locales.some(({ path }) => file.toLowerCase().startsWith(`${path.toLowerCase()}/`));
  return findPathLanguage({ file, i18n: isConfigured ? i18n : undefined });
}

/**
 * Sorts a page's text by language. Unlike an entry, an honest page has several: a menu of editions, their titles, a
 * navigation in one language around an article in another. The first passage is in the language of the page itself.
 */
export function sortPage(page: Document, origin: PageOrigin): [LanguageGroup, ...LanguageGroup[]] {
  const lines = splitAtSeparators(page.body);
  const labels = listLabels(page, lines);
  const attributes = page.structure.languages.filter(({ element }) => PAGE_ELEMENTS.includes(element));
  const declared = [origin.locale ?? [], parseLocales(attributes.map(({ lang }) => lang))].flat();

  // Languages' names are no leaks, and would make the rules as lenient as on a page that is about those languages.
  const isName = (block: Block): boolean => listNamedLanguages(block).length > 0;
  const switcher = labels.filter(isName);
  const withoutSwitcher = hide(lines, switcher);
  const captions = listBlocks(withoutSwitcher.text).filter(isName);
  const unnamed = hide(withoutSwitcher, captions);

  const language = findPageLanguage(unnamed.text, declared, origin);
  const titles = findForeignTitles(
    labels.filter((label) => !isName(label)),
    language,
  );
  const listEditions = (): Language[] => [
    ...(origin.editions ?? [JAPANESE, ...parseLocales(switcher.flatMap(listNamedLanguages))]),
    ...parseLocales(captions.flatMap(listNamedLanguages)),
    ...titles.flatMap(({ edition }) => edition ?? []),
  ];
  // A list of another edition's articles has their dates and excerpts too.
  const listed = titles.flatMap((title) =>
    title.edition && !offersEdition(title, title.edition) ? title.edition : [],
  );
  return splitByLanguage(hide(unnamed, titles), language, [...declared, ...listed], listEditions);
}

/**
 * Whether a word that a rule has found is meant: a language's name, or a word in one of the page's `other` languages. A
 * Korean page puts its own words around a Japanese tag, and that line is no Japanese sentence with Korean in it.
 */
export function isMeant({ block, start, end }: Shown, others: Language[]): boolean {
  const words = [...block.matchAll(NON_LATIN_WORD)].filter(
    ({ 0: word, index }) => index < end && start < index + word.length,
  );
  if (words.length > 0 && words.every(([word]) => isNameInSwitcher(word))) return true;
  return (
    !HIRAGANA.test(block.charAt(end)) && others.some((other) => findProfile(other).letters.test(block.charAt(start)))
  );
}

function splitByLanguage(
  prose: Prose,
  language: Language,
  expected: Language[],
  listEditions: () => Language[],
): [LanguageGroup, ...LanguageGroup[]] {
  const foreign = groupByLanguage(prose.text, [language, ...expected]).filter((group) => group.language !== language);
  const hideGroups = (groups: Group[]): Prose =>
    hide(
      prose,
      groups.flatMap(({ blocks }) => blocks),
    );
  const passages: [LanguageGroup, ...LanguageGroup[]] = [{ language, prose: hideGroups(foreign) }];
  const editions = foreign.length > 0 ? listEditions() : [];
  const fromEditions = foreign.filter((group) => findScript(editions, group.language.script));

  for (const group of foreign) {
    // A block in another language has to be right in that language, if it is clear which that is.
    const clear = group.blocks.filter(({ text }) => group.language !== JAPANESE || KANA.test(text));
    const rest = subtract({ start: 0, end: prose.text.length }, clear);
    passages.push({ language: group.language, prose: hide(prose, rest, '\n') });

    // It is out of place too, unless the page accounts for its language, or addresses the readers of several editions.
    const isEdition = fromEditions.includes(group);
    if (expected.includes(group.language) || (isEdition && fromEditions.length > 1)) continue;
    passages.push({
      language,
      prose: hideGroups(foreign.filter((other) => other !== group)),
      only: group.blocks.filter((block) => !offersEdition(block, group.language)).map((block) => prose.locate(block)),
      edition: isEdition ? group.language : undefined,
    });
  }
  return passages;
}

/**
 * What most of a page is written in, as long as something accounts for that language, and otherwise what it declares.
 * `<html lang>` alone can't decide, since many sites give the same one to every page.
 */
function findPageLanguage(text: string, declared: Language[], { locale, editions = [] }: PageOrigin): Language {
  const whole = identify(text);
  if (whole.script === 'Latin' && locale?.script === 'Latin') return locale;
  const fallback = declared.find(({ script }) => script !== 'Latin') ?? (whole.script === 'Latin' ? whole : JAPANESE);

  const measure = ({ blocks }: Group): number => blocks.reduce((sum, block) => sum + block.text.length, 0);
  const [largest] = groupByLanguage(text, declared).sort((a, b) => measure(b) - measure(a));
  if (!largest) return fallback;
  const { language } = largest;
  const isArticle = measure(largest) >= ARTICLE_LENGTH;
  if (declared.includes(language)) return language;
  if (language === JAPANESE && isArticle) return language;
  if (locale) return locale;
  if (language === JAPANESE && fallback.script === 'Latin') return language;

  // On a site that has Japanese, an article in a language that nothing accounts for is what a model writes by mistake.
  const isUnsuspected = isArticle && !editions.includes(JAPANESE);
  return findScript(editions, language.script) ?? (isUnsuspected ? language : fallback);
}

/** The blocks of a text that aren't in Latin letters, by their script. */
function groupByLanguage(text: string, expected: Language[]): Group[] {
  const groups = new Map<string, Group>();
  for (const block of listBlocks(text)) {
    const language = identifyBlock(block, expected);
    if (!language) continue;
    const group = groups.get(language.script) ?? { language, blocks: [] };
    groups.set(language.script, group);
    group.blocks.push(block);
  }
  return [...groups.values()];
}
