import path from 'node:path';
import { covers } from '../../core/exemptions.ts';
import type { Document } from '../../document/types.ts';
import { groupBy } from '../../platform/order.ts';
import { type Article, MONTHS, type Outline, placeTitle, stripLocale } from '../articles/index.ts';
import { CHARACTER, toLetters } from './letters.ts';
import { liesMostlyIn } from './pair.ts';
import type { Repeat } from './problem.ts';

/** An article, and what is known of it without reading it again. */
interface Titled {
  article: Article;
  metadata: Outline;
}

/** "Getting started" and 「よくある質問」 may head a page in each section. A title of this length names one subject. */
const SPECIFIC_TITLE = 15 * CHARACTER;

/** 「準備中」 or "Untitled". Above next to no text, such a title marks a page that is yet to be written. */
const PLACEHOLDER_TITLE = 4 * CHARACTER;

/** A short title that this many articles have is the name of a column, such as 「今週の日記」. */
const COLUMN_SIZE = 5;

/** A short title that names a month and no year, such as 「8月の日記」, comes round every year. */
const YEARLY_TITLE = new RegExp(String.raw`^(?!.*\d{4}).*(?:\p{N}月|\b(?:${MONTHS})\b)`, 'iu');
const HALF_YEAR_MS = 183 * 24 * 60 * 60 * 1000;

/** An article is set beside only the first few that have its title, which keeps the time linear. */
const MAX_TRIED = 10;

/**
 * Pairs the articles of an edition, which come oldest first, with an earlier one that has their title. Those that `repeats` already
 * reports as duplicates are left out.
 */
export function pairByTitle<Item extends Titled>(edition: Item[], repeats: Repeat[]): [earlier: Item, later: Item][] {
  const duplicates = groupBy(
    repeats.filter(({ rule }) => rule === 'duplicate'),
    ({ file }) => file,
  );
  const isReported = ({ article: { file, placeField } }: Titled): boolean =>
    duplicates.get(file)?.some(({ place }) => !placeField || place?.line === placeField().line) ?? false;
  const titles = groupBy(edition, ({ metadata }) => normalise(metadata.declaredTitle ?? ''));
  return [...titles].flatMap(([title, members]) => {
    if (members.length === 1) return [];
    const { length } = toLetters(title);
    const isSpecific = length >= SPECIFIC_TITLE;
    if (length === 0 || (!isSpecific && members.length >= COLUMN_SIZE)) return [];
    const written = members.filter(({ metadata }) => length > PLACEHOLDER_TITLE || !metadata.isStub);
    return written.flatMap((later, index): [Item, Item][] => {
      if (isReported(later)) return [];
      const earlier = written.slice(0, Math.min(index, MAX_TRIED)).find((each) => isRepeat(each, later, isSpecific));
      return earlier ? [[earlier, later]] : [];
    });
  });
}

/** A title without differences of width, spacing or case. A single word keeps its case, as `Map` is not `map`. */
function normalise(title: string): string {
  const plain = title.normalize('NFKC').trim();
  return /^\w+$/.test(plain) ? plain : plain.toLowerCase().replace(/\s+/g, '');
}

/** Whether two articles with one title are meant for the same readers, in the same part of the site. */
function isRepeat({ metadata: a }: Titled, { metadata: b }: Titled, isSpecific: boolean): boolean {
  if (a.declaredLanguage && b.declaredLanguage && a.declaredLanguage !== b.declaredLanguage) return false;
  if (!isSpecific && areYearly(a, b)) return false;
  // Translations have one name, as `miso.md` and `miso.en.md` do. Entries of one data file have no name of their own.
  const isRenamed = a.file === b.file || stripLocale(a.file) !== stripLocale(b.file);
  // A manual has an `overview.md` in each of its sections, so across folders it takes two signs of a repeat.
  const signs = [isRenamed, isSpecific, a.date !== undefined && b.date !== undefined, b.unread];
  const isSameFolder = path.posix.dirname(a.file) === path.posix.dirname(b.file);
  return (
    (isSameFolder ? isRenamed : signs.filter(Boolean).length >= 2) && a.getLanguage().name === b.getLanguage().name
  );
}

function areYearly(a: Outline, b: Outline): boolean {
  if (a.date === undefined || b.date === undefined) return false;
  return Math.abs(a.date - b.date) > HALF_YEAR_MS && YEARLY_TITLE.test(a.declaredTitle ?? '');
}

/** Puts a repeated title into words, as a problem of the later article. A title that is meant gives none. */
export function describeTitles([earlier, later]: [Titled, Titled]): Repeat[] {
  const [first, second] = [earlier.article.read(), later.article.read()];
  if (isMeant(first) || isMeant(second)) return [];
  const { file, collection } = later.metadata;
  const other = { file: earlier.metadata.file, line: placeTitle(earlier.article, first).line };
  const message = `This article has the same title as ${other.file}:${other.line}. Keep one of the two, or give each a title of its own.`;
  return [
    { rule: 'duplicate', file, collection, place: placeTitle(later.article, second), message, subject: 'title', other },
  ];
}

/** Whether an ignore comment names this rule, or covers the title or most of the body. */
function isMeant({ exemptions, fields, source, bodyStart }: Document): boolean {
  const comments = exemptions.filter(({ by, rules }) => by === 'comment' && (rules?.includes('duplicate') ?? true));
  if (comments.length === 0) return false;
  const title = fields.find((field) => field.path.join() === 'title')?.prose.locate({ start: 0, end: 0 });
  if (comments.some((comment) => comment.rules || (title && covers(comment, title.start, 'duplicate')))) return true;
  return liesMostlyIn([{ start: bodyStart, end: source.length }], comments);
}
