import type { Origin } from '../../../core/rule.ts';
import type { I18n } from '../../../core/site.ts';
import type { Field } from '../../../document/types.ts';
import { isJapanese, isTag, type Language, parseLocale } from '../locales/locale.ts';

/** Something that says which language a text is published as. */
export interface Declaration {
  language: Language;
  /** As it is written: `zh_TW`, `chinese`, `titleKo`. */
  text: string;
  /** A folder or file name, a field's name, `lang` as written, `lang` as the schema left it, or the default locale. */
  source: 'path' | 'key' | 'data' | 'schema' | 'site';
  /** It may mean something else, as `it/` does. So it can account for a text in its language, and objects to no other. */
  isAmbiguous: boolean;
  /** It is written as `language`, which may describe a book or a film that the entry is about. */
  mayBeSubject?: boolean;
}

const DECLARING_KEYS = ['lang', 'language', 'locale', 'hreflang'];
/** The codes that are no country's either, so that they can only name a language even as a key in a table. */
const NEVER_A_COUNTRY = /^(?:en|ja|ko|zh)(?:[-_]|$)/i;
/** The codes that no site uses for a topic. Most others are words or abbreviations: `it`, `id`, `no`, `ml`, `hr`. */
const NEVER_A_TOPIC = /^(?:en|ja|ko|zh|fr|de|es|pt|ru|nl|sv|tr|th|fa)(?:[-_]|$)/i;
/** Under `lang`, these are more often TypeScript, C#, Perl and so on than Tsonga, Czech or Polish. */
const PROGRAMMING_LANGUAGE = /^(?:ts|cs|pl|sh|ml|ps|as)$/i;
const TAG_BY_NAME = new Map(
  Object.entries({ japanese: 'ja', chinese: 'zh', korean: 'ko', russian: 'ru', english: 'en' }),
);
/** Within a name these are never locales: `isDraft`, `authorId`, `how-to`, `ai-news`. */
const ENGLISH_WORD = /^(?:a[inst]|b[ey]|[dgnst]o|i[dfnst]|my|o[fgnrs]|u[ips]|we|js)(?:-|$)/i;
const WORD_BREAK = /[-_. ]|(?<=[a-z\d])(?=[A-Z])/;

/** The language that front matter, a record or an object inside either declares, as it is written. */
export function findDeclaredLanguage(data: unknown): string | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  for (const key of DECLARING_KEYS) {
    const value: unknown = Reflect.get(data, key);
    if (typeof value === 'string' && value.trim()) return value.trim();
  }
  return undefined;
}

/** What a path declares: `ko/`, `post.ko.md`, `zh-CN.json`, `blog-en/`, or the `path` of a locale in Astro's config. */
export function readPath({ file, fromRoot = file, i18n }: Pick<Origin, 'file' | 'fromRoot' | 'i18n'>): Declaration[] {
  const folders = fromRoot.split('/');
  // The last part of a name is its extension, unless that is all there is, as in the id of an entry without a file.
  const nameParts = (folders.pop() ?? '').replace(/\.(?:\w{3,}|md)$/i, '').split('.');
  return [...folders, ...nameParts].flatMap((name) => {
    const configured = findConfigured(name, i18n);
    if (configured) return configured.flatMap((code) => declare(code, name, 'path', false));
    if (isTag(name)) return declare(name, name, 'path', !NEVER_A_TOPIC.test(name) && !hasOwnRegion(name));
    return findTagsInName(name).flatMap((tag) => declare(tag, name, 'path', true));
  });
}

/** The locale that a path is published under: that of its folder or name, or else the site's default one. */
export function findPathLanguage(origin: Pick<Origin, 'file' | 'i18n'>): Language | undefined {
  return [...readPath(origin), ...readDefaultLocale(origin.i18n)].find(({ isAmbiguous }) => !isAmbiguous)?.language;
}

/** What an entry's `lang` declares. The site sees it as the schema left it, so `stored` outranks what `data` says. */
export function readLang(data: unknown, stored: string | undefined, i18n: I18n | undefined): Declaration[] {
  const written = findDeclaredLanguage(data);
  const text = stored ?? written;
  if (!text) return [];
  const source = written ? 'data' : 'schema';
  const configured = findConfigured(text, i18n);
  const isAmbiguous = !configured && (isTag(text) ? PROGRAMMING_LANGUAGE.test(text) : !isJapanese(text));
  const { lang, locale } = Object(data);
  return (configured ?? [text])
    .flatMap((code) => declare(code, text, source, isAmbiguous))
    .map((declaration) => ({ ...declaration, mayBeSubject: source === 'data' && !lang && !locale }));
}

/** What Astro's `i18n` config declares of everything that has no locale of its own. */
export function readDefaultLocale(i18n: I18n | undefined): Declaration[] {
  return i18n ? declare(i18n.defaultLocale, i18n.defaultLocale, 'site', false) : [];
}

/**
 * What is declared of one field, innermost first: by its names (`summary.ko`, `titleKo`), and by the objects around it
 * (`{ lang: 'ko', title }`) that lie more than `depth` steps into `data`.
 */
export function readFieldPath({ path }: Field, data: unknown, depth: number, i18n: I18n | undefined): Declaration[] {
  const declarations: Declaration[] = [];
  let parent = data;
  for (const [index, key] of path.entries()) {
    // Such an object often describes a text elsewhere, as a list of sources does.
    const lang = index > depth && findDeclaredLanguage(parent);
    if (lang) declarations.push(...declare(lang, lang, 'data', !isJapanese(lang)));
    if (typeof key === 'string') declarations.push(...readKey(key, Object(parent), i18n));
    parent = Object(parent)[key];
  }
  return declarations.reverse();
}

function readKey(key: string, parent: object, i18n: I18n | undefined): Declaration[] {
  if (isTag(key)) {
    // `de` is German beside `en`, and Germany in a table of countries.
    const isAmongLanguages = ['en', 'ja', 'ko', 'zh'].some((tag) => tag in parent) && NEVER_A_TOPIC.test(key);
    return declare(key, key, 'key', !(NEVER_A_COUNTRY.test(key) || isAmongLanguages || findConfigured(key, i18n)));
  }
  // `titleKo` is in Korean, but `koReading` may only be about it.
  const isSuffix = (tag: string): boolean =>
    NEVER_A_COUNTRY.test(tag) && key.split(WORD_BREAK).join('-').endsWith(`-${tag}`);
  return findTagsInName(key).flatMap((tag) => declare(tag, key, 'key', !isSuffix(tag) && !isJapanese(tag)));
}

/** The locale that a name of several words ends with, and the one that it begins with: `title_zh-CN`, `koTitle`. */
function findTagsInName(name: string): string[] {
  const words = name.split(WORD_BREAK);
  const named = TAG_BY_NAME.get(words.at(-1)?.toLowerCase() ?? '');
  if (named) return [named];
  if (words.length === 1) return [];
  const isLocale = (tag: string): boolean => isTag(tag) && !ENGLISH_WORD.test(tag) && parseLocale(tag) !== undefined;
  const endings = [3, 2, 1].map((count) => words.slice(1).slice(-count).join('-'));
  return [endings.find(isLocale) ?? '', words[0] ?? ''].filter(isLocale);
}

/** The language tags that Astro's config gives to a locale's path or to one of its tags. */
function findConfigured(name: string, i18n: I18n | undefined): string[] | undefined {
  const normalize = (locale: string): string => locale.toLowerCase().replaceAll('_', '-');
  const isName = (locale: string): boolean => normalize(locale) === normalize(name);
  return i18n?.locales.find(({ path, codes }) => isName(path) || codes.some(isName))?.codes;
}

/** Whether a tag joins a language to its own country, as `it-IT` and `vi-VN` do and `to-do` and `hi-fi` don't. */
function hasOwnRegion(tag: string): boolean {
  const [language = '', region] = tag.toUpperCase().split(/[-_]/);
  return region !== undefined && new Intl.Locale(language).maximize().region === region;
}

function declare(locale: string, text: string, source: Declaration['source'], isAmbiguous: boolean): Declaration[] {
  const language = parseLocale(locale);
  return language ? [{ language, text, source, isAmbiguous }] : [];
}
