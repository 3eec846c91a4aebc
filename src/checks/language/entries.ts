import type { Coverage } from '../../core/report.ts';
import type { DocumentContext, Origin, Part } from '../../core/rule.ts';
import type { Field, Prose } from '../../document/types.ts';
import { groupBy } from '../../platform/order.ts';
import { identify } from './identify.ts';
import { japanese as japaneseProfile } from './ja/index.ts';
import {
  accountsFor,
  findDeclaredLanguage,
  findKeyLocales,
  findPathLocales,
  isEnglish,
  isJapanese,
  isTag,
} from './locale.ts';
import type { Language } from './match.ts';
import type { Profile } from './profile.ts';

/** One entry's text, sorted by what is to be done with it. */
export interface EntryText {
  language: Language;
  /** The language that its front matter or record declares, or else the locales in its path. */
  declared: string[];
  /** It is neither Japanese nor in Latin script, and declares the language that it is in. */
  accountedFor: boolean;
  /** The parts that are in the entry's own language, the body first. */
  own: Part[];
  /** The parts that must be good Japanese. */
  japanese: Part[];
  /** The parts to check, by language. */
  checked: { profile: Profile; parts: Part[] }[];
  /** The language of the title, where nothing declares one and the body is in Latin letters. */
  untranslatedFrom?: Profile;
}

const CREDIT = /(?:^|\.)(?:author|translator|contributor)s?(?:\.\d+)?(?:\.name)?$/;
const KANA = /[ぁ-ゖァ-ヺ]/;

/** Sorts a document's text. A data file may hold many entries, each in its own language. */
export function readEntries({ document, origin }: DocumentContext): EntryText[] {
  const { data, fields, body } = document;
  if (body.text || !holdsRecords(data)) return [readEntry(origin, data, fields, 0, body)];
  const records = groupBy(fields, ({ path }) => path[0]);
  return [...records].map(([key, group]) => readEntry(origin, Reflect.get(data, key ?? ''), group, 1));
}

/** The language that a document was checked in, or else why it wasn't checked. */
export function findCoverage(context: DocumentContext): Coverage {
  const entries = context.once(readEntries);
  if (entries.some(({ japanese }) => japanese.length > 0)) return { language: 'Japanese' };
  return { skipped: entries.every(({ language }) => language.kind === 'none') ? 'noText' : 'notJapanese' };
}

function holdsRecords(data: unknown): data is object {
  if (typeof data !== 'object' || data === null) return false;
  const values = Object.values(data);
  return values.length > 0 && values.every((value) => typeof value === 'object');
}

/** `data` is the value at the first `depth` steps of each field's path. */
function readEntry(origin: Origin, data: unknown, fields: Field[], depth: number, body?: Prose): EntryText {
  const own: Part[] = body ? [{ prose: body }] : [];
  const namedJapanese: Part[] = [];
  for (const field of fields) {
    const locales = findFieldLocales(field, data, depth);
    if (locales.some(isJapanese)) namedJapanese.push(field);
    else if (!isPersonsName(field) && !locales.some((locale) => accountsFor(locale, field.prose.text))) own.push(field);
  }

  const written = findDeclaredLanguage(data);
  const inPath = findPathLocales(origin.file, !origin.detached);
  // Front matter overrules the path, unless it may be a schema's default or no language at all (`language: Python`).
  const overrules = written && !origin.detached && isTag(written);
  const declared = overrules ? [written] : [...inPath, ...(written ? [written] : [])];
  const speaksForItself = overrules || declared.some((locale) => isJapanese(locale) || isEnglish(locale));
  const locales = speaksForItself || !origin.i18n ? declared : [...declared, origin.i18n.defaultLocale];

  let text = body?.text ?? '';
  let language = identify(text);
  if (language.kind === 'none') {
    text = own.map(({ prose }) => prose.text).join('\n');
    language = identify(text);
  }
  // A few kanji without kana could be either language, and then the entry's word is taken.
  const mayBeForeign = language.kind === 'other' || (language.kind === 'japanese' && !KANA.test(text));
  const accountedFor = mayBeForeign && locales.some((locale) => accountsFor(locale, text));

  let japanese = language.kind === 'japanese' ? own : own.filter(isJapaneseField);
  if (accountedFor || language.kind === 'other') japanese = [];
  const parts = japanese.concat(namedJapanese);
  return { language, declared, accountedFor, own, japanese: parts, checked: [{ profile: japaneseProfile, parts }] };
}

/** People write their names in their own script, whatever language the post is in. */
function isPersonsName({ path, prose }: Field): boolean {
  return CREDIT.test(path.join('.')) && !KANA.test(prose.text);
}

/** An English post may still have a Japanese title. */
function isJapaneseField({ prose, path }: Part): boolean {
  return path !== undefined && KANA.test(prose.text) && identify(prose.text).kind === 'japanese';
}

/** The locales given to a field by its names (`summary.ko`) or by an object around it (`{ lang: 'ko', title }`). */
function findFieldLocales({ path, prose }: Field, data: unknown, depth: number): string[] {
  const locales = path.flatMap((key) => (typeof key === 'string' ? findKeyLocales(key) : []));
  let parent = data;
  for (const key of path.slice(depth, -1)) {
    parent = Object(parent)[key];
    const declared = findDeclaredLanguage(parent);
    if (declared && (isJapanese(declared) || !KANA.test(prose.text))) locales.push(declared);
  }
  return locales;
}
