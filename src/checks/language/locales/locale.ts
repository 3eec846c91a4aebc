import { SCRIPT_RUNS } from '../tables/characters.ts';
import { listLanguageNames, NATIVE_NAMES } from './language-names.ts';

/** A language, as a locale names it or as a text shows it. */
export interface Language {
  /** `ja`, `fr`, `zh-Hant`. It is `zh` for Chinese of either kind, and `und` where only the script is known. */
  tag: string;
  /** In English, for messages and counts: `Japanese`, `Traditional Chinese`, or a script such as `Cyrillic`. */
  name: string;
  /** Unicode's name for the script that marks it out, such as `Hangul`, `Han` or `Latin`. Japanese has `Kana`. */
  script: string;
}

/** Japanese. */
export const JAPANESE: Language = { tag: 'ja', name: 'Japanese', script: 'Kana' };
/** Korean. */
export const KOREAN: Language = { tag: 'ko', name: 'Korean', script: 'Hangul' };
/** Chinese of either kind. */
export const CHINESE: Language = { tag: 'zh', name: 'Chinese', script: 'Han' };
/** Chinese as China and Singapore write it. */
export const SIMPLIFIED: Language = { tag: 'zh-Hans', name: 'Simplified Chinese', script: 'Han' };
/** Chinese as Taiwan and Hong Kong write it. */
export const TRADITIONAL: Language = { tag: 'zh-Hant', name: 'Traditional Chinese', script: 'Han' };
/** What a text without letters is in. */
export const NO_LANGUAGE: Language = { tag: 'und', name: 'None', script: 'None' };

/** The second half of `en-ja` is a language and no region. */
const SUBTAGS = '(?:[-_](?:han[st]|latn|cyrl|arab))?(?:[-_](?!en|ja|ko|zh)(?:[a-z]{2}|\\d{3}))?';
const TAG = new RegExp(`^[a-z]{2}${SUBTAGS}$`, 'i');
/** Three letters are taken for a tag only where a language is expected, and never in a path or a key. */
const DECLARED_TAG = new RegExp(`^[a-z]{2,3}${SUBTAGS}(?=[-_]|$)`, 'i');
/** People write a country where a language belongs. */
const TAG_BY_COUNTRY: Record<string, string> = {
  jp: 'ja',
  kr: 'ko',
  cn: 'zh-CN',
  tw: 'zh-TW',
  hk: 'zh-HK',
  ua: 'uk',
  gr: 'el',
};
const BY_WRITING_SYSTEM: Record<string, Language> = {
  Jpan: JAPANESE,
  Kore: KOREAN,
  Hans: SIMPLIFIED,
  Hant: TRADITIONAL,
};

/** What Chinese, Japanese and Korean call languages. */
const CJK_NAME =
  /^(?:(?:[日英]本?|[中韓韩][国國]?|[ァ-ー]{2,7})[語语文]|[简簡繁正][体體](?:中文|字)?|(?:한국|일본|중국|영)어)$/;

/** It starts with the commonest locales, because the first call to `Intl` takes longer than checking a file. */
const parsed = new Map<string, Language | undefined>([
  ['ja', JAPANESE],
  ['Japanese', JAPANESE],
  ['ko', KOREAN],
  ['zh', CHINESE],
  ['en', { tag: 'en', name: 'English', script: 'Latin' }],
]);

/** The language that a locale stands for, if any: `ko`, `zh_TW`, `kr`, `Korean` and `한국어` each have one. */
export function parseLocale(locale: string): Language | undefined {
  if (!parsed.has(locale)) {
    const written = locale.toLowerCase();
    const tag = DECLARED_TAG.exec(written)?.[0].replaceAll('_', '-');
    parsed.set(locale, tag ? describeTag(TAG_BY_COUNTRY[tag] ?? tag) : findByName(written));
  }
  return parsed.get(locale);
}

/** The languages of those names and tags that stand for one. */
export function parseLocales(locales: string[]): Language[] {
  return locales.flatMap((locale) => parseLocale(locale) ?? []);
}

function describeTag(tag: string): Language | undefined {
  if (Intl.DisplayNames.supportedLocalesOf(tag).length === 0) return undefined;
  const locale = new Intl.Locale(tag);
  if (locale.baseName === 'zh') return CHINESE;
  const { language, script = 'Latn' } = locale.maximize();
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
  return BY_WRITING_SYSTEM[script] ?? { tag: language, name, script: nameScript(script) };
}

/** Unicode's name for a script's code: `Cyrillic` for `Cyrl`. */
function nameScript(code: string): string {
  const letter = new RegExp(`\\p{Script=${code}}`, 'u');
  return SCRIPT_RUNS.find(([first]) => letter.test(String.fromCodePoint(first)))?.[1] ?? 'Latin';
}

/** Finds a language by its name in English, in Japanese or in itself. The name may be qualified, as in 简体中文. */
function findByName(written: string): Language | undefined {
  const names = [...Object.entries(NATIVE_NAMES), ...listLanguageNames('en'), ...listLanguageNames('ja')];
  const tag = names.find(([name, tag]) => isTag(tag) && written.includes(name.toLowerCase()))?.[1];
  return tag ? parseLocale(tag) : undefined;
}

/** Whether a text is just the name of a language, as in a menu of editions: 한국어, 韓国語, Русский. */
export function isLanguageName(text: string): boolean {
  return Object.hasOwn(NATIVE_NAMES, text) || CJK_NAME.test(text);
}

/** Whether a name has the shape of a language tag. `go` and `to-do` have it too. */
export function isTag(name: string): boolean {
  return TAG.test(name);
}

/** Whether a locale stands for Japanese. */
export function isJapanese(locale: string): boolean {
  return parseLocale(locale) === JAPANESE;
}

/** Whether what `identify` found in a text is the language of a locale. Outside Latin letters, the script decides. */
export function isWrittenIn(found: Language, locale: Language): boolean {
  return found.script === locale.script && (found.script !== 'Latin' || found.tag === locale.tag);
}

/** The same language in another script, if CLDR has a locale for that: Serbian is written in Latin letters too. */
export function findInScript({ tag, name }: Language, script: string): Language | undefined {
  const code = { Latin: 'Latn', Cyrillic: 'Cyrl', Arabic: 'Arab' }[script];
  if (!code || tag.includes('-')) return undefined;
  const variant = `${tag}-${code}`;
  return new Intl.NumberFormat(variant).resolvedOptions().locale === variant ? { tag, name, script } : undefined;
}

/** The innermost folder of a path that is named for a language, in lower case. */
export function findLocaleFolder(file: string): string | undefined {
  const folders = file.split('/').slice(0, -1);
  return folders.findLast((folder) => isTag(folder) && parseLocale(folder))?.toLowerCase();
}
