import type { I18n } from '../../core/site.ts';
import { subtract } from '../../document/ranges.ts';
import type { Document, Prose, Range } from '../../document/types.ts';
import { findPathLanguage, identify, JAPANESE, type Language } from '../language/index.ts';
import {
  type Block,
  findLinkedEdition,
  findScript,
  hide,
  identifyBlock,
  KANA,
  type Label,
  listBlocks,
  listLabels,
  listNamedLanguages,
  parseLocales,
  splitAtSeparators,
} from './blocks.ts';

/** Some of a page's text, and the language to check it in. */
export interface Passage {
  language: Language;
  prose: Prose;
  /** The ranges of the source to report on, where the rest of the prose is only there to explain them. */
  only?: Range[];
  /** What is found may well be meant, so it is a warning at most. */
  isDoubtful?: boolean;
}

/** What is known of a page from outside it. */
export interface PageOrigin {
  /** The language of the locale folder that it is served from. */
  locale?: Language;
  /** The languages that its site is published in. `scan` doesn't know them. */
  getEditions?(): Language[];
}

/** The blocks of a page that are in one language. */
interface Group {
  language: Language;
  blocks: Block[];
}

/** With this many characters in one language, a page is an article in that language and not a few stray labels. */
const ARTICLE_LENGTH = 200;

/** The elements whose `lang` speaks for the page. Starlight gives `<main>` that of a fallback page's article. */
const PAGE_ELEMENTS = ['main', 'body', 'html'];

const OTHER_SITE = /^(?:https?:)?\/\//i;

/** The language of the locale folder in a page's path. The default locale won't do: Starlight's is `en` unless it is set. */
export function findPageLocale(file: string, i18n?: I18n): Language | undefined {
  const isConfigured = i18n?.locales.some(({ path }) => file.toLowerCase().startsWith(`${path.toLowerCase()}/`));
  return findPathLanguage({ file, i18n: isConfigured ? i18n : undefined });
}

/**
 * Sorts a page's text by language. Unlike an entry, an honest page has several: a menu of editions, their titles, a
 * navigation in one language around an article in another. The first passage is in the language of the page itself.
 */
export function sortPage(page: Document, origin: PageOrigin): [Passage, ...Passage[]] {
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
  const { titles, linked } = findForeignTitles(
    labels.filter((label) => !isName(label)),
    language,
  );
  const listEditions = (): Language[] => [
    ...(origin.getEditions?.() ?? parseLocales(switcher.flatMap(listNamedLanguages))),
    ...parseLocales(captions.flatMap(listNamedLanguages)),
    ...linked,
  ];
  return splitByLanguage(hide(unnamed, titles), language, declared, listEditions);
}

/** The foreign labels of links that lead to an edition in their language, or to another site, and those editions. */
function findForeignTitles(labels: Label[], language: Language): { titles: Label[]; linked: Language[] } {
  const linked: Language[] = [];
  const titles = labels.filter((label) => {
    const script = identifyBlock(label, [language])?.script;
    if (!script || script === language.script) return false;
    const edition = findLinkedEdition(label, script);
    if (edition) linked.push(edition);
    return edition !== undefined || OTHER_SITE.test(label.link.url);
  });
  return { titles, linked };
}

function splitByLanguage(
  prose: Prose,
  language: Language,
  declared: Language[],
  listEditions: () => Language[],
): [Passage, ...Passage[]] {
  const foreign = groupByLanguage(prose.text, [language, ...declared]).filter((group) => group.language !== language);
  const hideGroups = (groups: Group[]): Prose =>
    hide(
      prose,
      groups.flatMap(({ blocks }) => blocks),
    );
  const passages: [Passage, ...Passage[]] = [{ language, prose: hideGroups(foreign) }];
  const editions = foreign.length > 0 ? listEditions() : [];
  const fromEditions = foreign.filter((group) => findScript(editions, group.language.script));

  for (const group of foreign) {
    // A block in another language has to be right in that language, if it is clear which that is.
    const clear = group.blocks.filter(({ text }) => group.language !== JAPANESE || KANA.test(text));
    const rest = subtract({ start: 0, end: prose.text.length }, clear);
    passages.push({ language: group.language, prose: hide(prose, rest, '\n') });

    // It is out of place too, unless the page declares its language, or addresses the readers of several editions.
    const isEdition = fromEditions.includes(group);
    if (declared.includes(group.language) || (isEdition && fromEditions.length > 1)) continue;
    passages.push({
      language,
      prose: hideGroups(foreign.filter((other) => other !== group)),
      only: group.blocks.map((block) => prose.locate(block)),
      isDoubtful: isEdition,
    });
  }
  return passages;
}

/**
 * What most of a page is written in, as long as something accounts for that language, and otherwise what it declares.
 * `<html lang>` alone can't decide, since many sites give the same one to every page.
 */
function findPageLanguage(text: string, declared: Language[], { locale, getEditions }: PageOrigin): Language {
  const whole = identify(text);
  if (whole.script === 'Latin' && locale?.script === 'Latin') return locale;
  const fallback = declared.find(({ script }) => script !== 'Latin') ?? (whole.script === 'Latin' ? whole : JAPANESE);

  const measure = ({ blocks }: Group): number => blocks.reduce((sum, block) => sum + block.text.length, 0);
  const [largest] = groupByLanguage(text, declared).sort((a, b) => measure(b) - measure(a));
  if (!largest) return fallback;
  const { language } = largest;
  const isArticle = measure(largest) >= ARTICLE_LENGTH;
  if (declared.includes(language)) return language;
  if (language === JAPANESE && (isArticle || fallback.script === 'Latin')) return language;

  // On a site that has Japanese, an article in a language that nothing accounts for is what a model writes by mistake.
  const editions = getEditions?.() ?? [];
  const isUnsuspected = isArticle && !locale && !editions.includes(JAPANESE);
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
