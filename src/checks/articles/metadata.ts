import { HIDDEN, toProse } from '../../document/prose.ts';
import type { Document } from '../../document/types.ts';
import { compareText } from '../../platform/order.ts';
import { fileStem } from '../../platform/paths.ts';
import { identify } from '../language/index.ts';
import type { Article } from './article.ts';

/** What the checks that compare articles need to know of each, small enough to keep for a whole site. */
export interface Metadata extends Pick<Article, 'file' | 'collection' | 'below'> {
  unread: boolean;
  title: string;
  /** When it was published, in milliseconds, by its front matter or else its path. */
  date?: number;
  draft: boolean;
  /** The name of its prose's language. */
  language: string;
}

/** In order of preference, in lower case and without `_` or `-`. */
const DATE_KEYS = ['pubdate', 'publishedat', 'publishdate', 'pubdatetime', 'published', 'date', 'createdat', 'created'];
const DATE_IN_PATH = /(\d{4})[-/](\d{2})[-/](\d{2})/;
/** The ways of writing a date that `Date` can't read: 2026年3月1日 and 20260301. */
const WRITTEN_DATE = /^(\d{4})(?:年(\d{1,2})月(\d{1,2})日|(\d{2})(\d{2})$)/;
const MAX_HEADING = 200;

/** Reads an article's metadata. */
export function readMetadata({ file, collection, below, unread = false }: Article, document: Document): Metadata {
  const data: Record<string, unknown> = Object(document.data);
  const title = typeof data.title === 'string' ? data.title : readFirstHeading(document);
  return {
    file,
    collection,
    below,
    unread,
    // A slice of a string keeps the whole of it alive, and a clone doesn't.
    title: structuredClone(title?.replaceAll(HIDDEN, '').trim() || fileStem(file)),
    date: findDate(data, file),
    draft: isDraft(file, document),
    language: identify(document.body.text).name,
  };
}

/** Whether front matter or a folder's name makes an article a draft. */
export function isDraft(file: string, document: Document): boolean {
  const { draft, published } = Object(document.data);
  return draft === true || published === false || /(?:^|\/)_?drafts?\//i.test(file);
}

function readFirstHeading({ body, structure }: Document): string | undefined {
  const [heading] = structure.headings;
  if (!heading) return undefined;
  const { start, end } = toProse(body, heading.content);
  return body.text.slice(start, Math.min(end, start + MAX_HEADING));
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
export function oldestFirst(a: Metadata, b: Metadata): number {
  const undated = Number.MAX_SAFE_INTEGER;
  return (
    Number(a.unread) - Number(b.unread) || (a.date ?? undated) - (b.date ?? undated) || compareText(a.file, b.file)
  );
}
