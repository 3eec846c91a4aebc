import { type Place, WHOLE_FILE } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import { HIDDEN } from '../../document/prose.ts';
import type { Document, Prose } from '../../document/types.ts';
import type { Article } from '../articles/index.ts';
import { findEditionFolders, type Metadata, readMetadata } from '../articles/index.ts';
import { isJapanese } from '../language/index.ts';

/** Some 500 pages. What a text is about is plain long before, and a model would take many minutes over more. */
const MAX_TEXT_LENGTH = 1_000_000;

/** Enough of a first line to know it by. */
const FIRST_LINE = new RegExp(`[^\\s${HIDDEN}#][^\\n${HIDDEN}]{0,79}`, 'u');

/** Markdown's punctuation, and the stand-ins for code. A model would take two tables or two lists for one subject. */
const MARKUP = new RegExp(String.raw`[#*|>~[\]${HIDDEN}]|[-_=:]{2,}|^[ \t]*(?:[-+]|\d{1,3}\.) `, 'gm');

/** What is kept of an article while a site is compared. */
export interface Story extends Metadata {
  collection?: string;
  /** What is embedded: the title, and the body's prose. */
  text: string;
  /** Where a finding points: the title, or else the first line. */
  place: Place;
}

/** Reads an article. One whose body has no prose tells no story. */
export function readStory(article: Article): Story | undefined {
  const document = article.read();
  const { body, fields } = document;
  if (!/\p{L}/u.test(body.text)) return undefined;

  const title = fields.find(({ path }) => path.length === 1 && path[0] === 'title')?.prose;
  const text = plain(`${title?.text ?? ''}\n${body.text}`.slice(0, MAX_TEXT_LENGTH));
  const metadata = readMetadata(article, document);
  return {
    ...metadata,
    collection: article.collection,
    // A slice of a string keeps the whole source alive, and a clone doesn't.
    ...structuredClone({ text, place: placeOf(title ?? body, document) }),
  };
}

function plain(prose: string): string {
  return prose
    .replace(MARKUP, ' ')
    .replace(/\s{2,}/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

/**
 * For each story, a key that it shares with those it is compared with. Translations differ in language or in locale
 * folder, and versions in their folder. Japanese in `ja/` is no translation of Japanese outside it.
 */
export function scopesOf(stories: Story[]): string[] {
  return findEditionFolders(stories).map((folders, index) => {
    const { collection, language } = stories[index] as Story;
    const apart = folders.filter((folder) => !(language === 'Japanese' && isJapanese(folder)));
    return JSON.stringify([collection, language, apart.toSorted()]);
  });
}

function placeOf(prose: Prose, { source }: Document): Place {
  const line = FIRST_LINE.exec(prose.text);
  if (!line) return WHOLE_FILE;
  return makePlacer(source)(prose.locate({ start: line.index, end: line.index + line[0].trimEnd().length }));
}
