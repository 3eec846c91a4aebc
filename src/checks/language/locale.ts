const DECLARING_KEYS = ['lang', 'language', 'locale', 'hreflang'];
const SUBTAGS = '(?:[-_](?:han[st]|latn|cyrl))?(?:[-_](?:[a-z]{2}|\\d{3}))?';
const TAG = new RegExp(`^[a-z]{2}${SUBTAGS}$`, 'i');
const JAPANESE = /^(?:ja|jp|jpn|japanese|日本語)(?:[-_]|$)/i;
const LANGUAGE_NAME = /^(?:japanese|chinese|korean|russian)$/i;
const ENGLISH = /^(?:en|eng|english|英語)(?:[-_]|$)/i;

/** Unicode has no single script for the codes that name a writing system. */
const MAIN_SCRIPT: Record<string, string> = { Hans: 'Han', Hant: 'Han', Kore: 'Hangul' };

/** Whether a declared language is Japanese. */
export function isJapanese(declared: string): boolean {
  return JAPANESE.test(declared);
}

/** Whether a declared language is English. */
export function isEnglish(declared: string): boolean {
  return ENGLISH.test(declared);
}

/** The language that raw front matter, or an object inside it, declares. */
export function findDeclaredLanguage(data: unknown): string | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  for (const key of DECLARING_KEYS) {
    const value: unknown = Reflect.get(data, key);
    if (typeof value === 'string' && value.trim()) return value.trim();
  }
  return undefined;
}

/** Whether a declaration has the shape of a language tag. */
export function isTag(declared: string): boolean {
  return TAG.test(declared);
}

/** The folders and dotted parts of a path that have the shape of a locale: `ko/`, `post.ko.md`, `zh-CN.json`. */
export function findPathLocales(file: string, hasExtension: boolean): string[] {
  const folders = file.split('/');
  const nameParts = folders.pop()?.split('.') ?? [];
  return [...folders, ...(hasExtension ? nameParts.slice(0, -1) : nameParts)].filter(isTag);
}

/** The innermost folder of a path that is named for a language, in lower case. */
export function findLocaleFolder(file: string): string | undefined {
  const folders = file.split('/').slice(0, -1);
  return folders.findLast((folder) => TAG.test(folder) && isLanguage(folder))?.toLowerCase();
}

/** The locales that a field's name may end or begin with: `ko`, `titleKo`, `title_zh-CN`, `koTitle`, `titleKorean`. */
export function findKeyLocales(key: string): string[] {
  if (TAG.test(key)) return [key];
  const words = key.split(/[-_. ]|(?<=[a-z\d])(?=[A-Z])/);
  const last = words.at(-1) ?? '';
  if (LANGUAGE_NAME.test(last)) return [last];
  if (words.length === 1) return [];
  const candidates = [words.slice(-3), words.slice(-2), words.slice(-1), words.slice(0, 1)];
  return candidates.map((parts) => parts.join('-')).filter((tag) => TAG.test(tag));
}

/**
 * Whether a declared language, other than Japanese, accounts for a text that is not in Latin script. Two letters are
 * weak evidence (`it/`, `authorId`, `howTo`), so the language's own script has to be there.
 */
export function accountsFor(declared: string, text: string): boolean {
  if (isJapanese(declared) || isEnglish(declared)) return false;
  return findScripts(declared).some((script) => script.test(text));
}

const scriptsByTag = new Map<string, RegExp[]>();

function findScripts(declared: string): RegExp[] {
  let scripts = scriptsByTag.get(declared);
  if (!scripts) {
    scripts = findTags(declared)
      .map((tag) => new Intl.Locale(tag).maximize().script ?? 'Latn')
      .filter((script) => script !== 'Latn' && script !== 'Jpan')
      .map((script) => new RegExp(`\\p{Script=${MAIN_SCRIPT[script] ?? script}}`, 'u'));
    scriptsByTag.set(declared, scripts);
  }
  return scripts;
}

/** The tags that a declaration may stand for. People write a country where a language belongs (`cn`), or a name. */
function findTags(declared: string): string[] {
  if (isTag(declared)) return [declared.replaceAll('_', '-'), `und-${declared.slice(0, 2)}`];
  const [, longCode] = /^(zho|kor|rus|yue|cmn|ara|tha|hin|ukr)(?:[-_]|$)/i.exec(declared) ?? [];
  if (longCode) return [longCode];

  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = Intl.DisplayNames.supportedLocalesOf(letters.flatMap((a) => letters.map((b) => a + b)));
  const loadNames = (locale: string): Intl.DisplayNames => new Intl.DisplayNames(locale, { type: 'language' });
  const [english, japanese] = [loadNames('en'), loadNames('ja')];
  const written = declared.toLowerCase();
  return codes.filter((code) =>
    [english, japanese, loadNames(code)].some((names) => written.includes(names.of(code)?.toLowerCase() ?? code)),
  );
}

const languages = new Map<string, boolean>();

function isLanguage(tag: string): boolean {
  const code = tag.slice(0, 2).toLowerCase();
  if (!languages.has(code)) {
    const known = Intl.DateTimeFormat.supportedLocalesOf(code).length > 0;
    languages.set(code, known || isJapanese(code) || code === 'cn' || code === 'kr' || code === 'tw');
  }
  return languages.get(code) === true;
}
