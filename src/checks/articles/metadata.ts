import { HIDDEN, toProse } from '../../document/prose.ts';
import type { Document } from '../../document/types.ts';
import { compareText } from '../../platform/order.ts';
import { fileStem } from '../../platform/paths.ts';
import { findDeclaredLanguage, identify, type Language } from '../language/index.ts';
import type { Article } from './article.ts';

/** What an article's data and path say of it. */
export interface Declarations {
  declaredTitle?: string;
  /** In lower case. */
  declaredLanguage?: string;
  /** When it was published, in milliseconds. */
  date?: number;
  draft: boolean;
}

/** Enough of an article to put it in its order and its edition, and to compare its title. */
export interface Outline extends Declarations, Pick<Article, 'file' | 'collection' | 'below'> {
  unread: boolean;
  isStub: boolean;
  /** Its prose's language. This may have to parse the article, so ask only when nothing else decides. */
  getLanguage(): Language;
}

/** What is kept of an article that has been read, small enough to keep for a whole site. */
export interface Metadata extends Outline {
  /** Its declared title, or else its first heading or its file's name. */
  title: string;
}

/** In characters. A stub has fewer: a few sentences, which many pages may rightly have alike. */
export const MIN_ARTICLE_LENGTH = 150;

/** The months in English, as the alternatives of a pattern. */
export const MONTHS = 'january|february|march|april|may|june|july|august|september|october|november|december';

/** In order of preference, in lower case and without `_` or `-`. */
const DATE_KEYS = ['pubdate', 'publishedat', 'publishdate', 'pubdatetime', 'published', 'date', 'createdat', 'created'];
const DATE_IN_PATH = /(\d{4})[-/](\d{2})[-/](\d{2})/;
/** The ways of writing a date that `Date` can't read: 2026年3月1日 and 20260301. */
const WRITTEN_DATE = /^(\d{4})(?:年(\d{1,2})月(\d{1,2})日|(\d{2})(\d{2})$)/;
const MAX_HEADING = 200;

/** Reads an article's metadata. */
export function readMetadata({ file, collection, below, unread = false }: Article, document: Document): Metadata {
  const declarations = readDeclarations(file, document.data);
  const title = (declarations.declaredTitle ?? readFirstHeading(document)) || fileStem(file);
  const language = identify(document.body.text);
  return {
    ...declarations,
    file,
    collection,
    below,
    unread,
    isStub: isTooShort(document),
    title,
    getLanguage: () => language,
  };
}

/** Reads what an article declares. This parses no body. */
export function readDeclarations(file: string, value: unknown): Declarations {
  const data: Record<string, unknown> = Object(value);
  return {
    // A slice of a string keeps the whole of it alive, and a clone doesn't.
    declaredTitle: typeof data.title === 'string' ? structuredClone(data.title.trim()) : undefined,
    declaredLanguage: findDeclaredLanguage(data)?.toLowerCase(),
    date: findDate(data, file),
    draft: data.draft === true || data.published === false || /(?:^|\/)_?drafts?\//i.test(file),
  };
}

/** Whether a body is too short to be an article, even with its markup. */
export function isTooShort({ source, bodyStart }: Document): boolean {
  return source.length - bodyStart < MIN_ARTICLE_LENGTH;
}

function readFirstHeading({ body, structure }: Document): string | undefined {
  const [heading] = structure.headings;
  if (!heading) return undefined;
  const { start, end } = toProse(body, heading.content);
  const text = body.text.slice(start, Math.min(end, start + MAX_HEADING));
  return structuredClone(text.replaceAll(HIDDEN, '').trim());
}

function findDate(data: Record<string, unknown>, file: string): number | undefined {
  const values = new Map(Object.entries(data).map(([key, value]) => [key.toLowerCase().replace(/[-_]/g, ''), value]));
  return [...DATE_KEYS.map((key) => values.get(key)), DATE_IN_PATH.exec(file)?.slice(1).join('-')]
    .map(parseTime)
    .find((time) => !Number.isNaN(time));
}

function parseTime(value: unknown): number {
  if (value instanceof Date) return value.getTime();
  if (typeof value !== 'string' && typeof value !== 'number') return Number.NaN;
  const [year, month = 1, day] = WRITTEN_DATE.exec(String(value))?.slice(1).filter(Boolean).map(Number) ?? [];
  if (year) return Date.UTC(year, month - 1, day);
  return typeof value === 'string' ? Date.parse(value) : Number.NaN;
}

/** Orders the original before its copies: read before unread, dated before undated, older before newer, then by name. */
export function oldestFirst(a: Outline, b: Outline): number {
  const undated = Number.MAX_SAFE_INTEGER;
  return (
    Number(a.unread) - Number(b.unread) || (a.date ?? undated) - (b.date ?? undated) || compareText(a.file, b.file)
  );
}
