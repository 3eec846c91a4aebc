import { type Place, WHOLE_FILE } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import { HIDDEN } from '../../document/prose.ts';
import type { Document, Prose } from '../../document/types.ts';
import { compareText, groupBy } from '../../platform/order.ts';
import { type Article, listEditionFolders, type Metadata, oldestFirst, readMetadata } from '../articles/index.ts';
import { isJapanese } from '../language/index.ts';

/** Some 500 pages. What a text is about is plain long before, and a model would take many minutes over more. */
const MAX_TEXT_LENGTH = 1_000_000;

/** Enough of a first line to know it by. */
const FIRST_LINE = new RegExp(`[^\\s${HIDDEN}#][^\\n${HIDDEN}]{0,79}`, 'u');

/** Markdown's punctuation, and the stand-ins for code. A model would take two tables or two lists for one subject. */
const MARKUP = new RegExp(String.raw`[#*|>~[\]${HIDDEN}]|[-_=:]{2,}|^[ \t]*(?:[-+]|\d{1,3}\.) `, 'gm');

/** Among more texts than this, a term's rarity or the vectors' mean already discounts what they all say. */
const FEW_TEXTS = 50;

/** A line that only two articles share is evidence about those two. */
const MIN_HOLDERS = 3;

/** What is kept of an article while a site is compared. */
export interface Story extends Metadata {
  /** What is embedded: the title, and the body's prose. */
  text: string;
  /** Where a finding points: the title, or else the first line. */
  place: Place;
}

/** Stories of one collection that are compared with each other. */
export interface StorySet {
  /** Their language, and their locale and version folders. */
  edition: string;
  stories: Story[];
}

/** Reads an article. One whose body has no prose tells no story. */
export function readStory(article: Article): Story | undefined {
  const document = article.read();
  const { body, fields } = document;
  if (!/\p{L}/u.test(body.text)) return undefined;

  const title = fields.find(({ path }) => path.length === 1 && path[0] === 'title')?.prose;
  const text = stripMarkup(`${title?.text ?? ''}\n${body.text}`.slice(0, MAX_TEXT_LENGTH));
  // A slice of a string keeps the whole source alive, and a clone doesn't.
  return {
    ...readMetadata(article, document),
    ...structuredClone({ text, place: placeFirstLine(title ?? body, document) }),
  };
}

function stripMarkup(prose: string): string {
  return prose
    .replace(MARKUP, ' ')
    .replace(/\s{2,}/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

/**
 * Sorts stories into the sets that are compared, oldest first so that the order of the input changes nothing. Translations
 * differ in language or in locale folder, and versions in their folder. Japanese in `ja/` goes with Japanese outside it.
 */
export function groupComparable(stories: Story[]): StorySet[] {
  const sorted = stories.toSorted(oldestFirst);
  const placed = listEditionFolders(sorted).map((folders, index) => {
    const story = sorted[index] as Story;
    const apart = folders.filter((folder) => !(story.language === 'Japanese' && isJapanese(folder)));
    // Japanese sorts first, so that a pair that has translations is reported in the edition that we know best.
    return { story, edition: [story.language === 'Japanese' ? '' : story.language, ...apart.toSorted()].join('/') };
  });
  const editions = [...groupBy(placed, ({ edition }) => edition)].sort(([a], [b]) => compareText(a, b));
  return editions.flatMap(([edition, members]) =>
    [...groupBy(members, ({ story }) => story.collection).values()]
      .filter((set) => set.length > 1)
      .map((set) => ({ edition, stories: set.map(({ story }) => story) })),
  );
}

function placeFirstLine(prose: Prose, { source }: Document): Place {
  const line = FIRST_LINE.exec(prose.text);
  if (!line) return WHOLE_FILE;
  return makePlacer(source)(prose.locate({ start: line.index, end: line.index + line[0].trimEnd().length }));
}

/**
 * Takes out of a few texts the lines that most of them have: a notice, a greeting, a footer. A text that is mostly such
 * lines stays whole, because it is a copy.
 */
export function removeBoilerplate(texts: readonly string[]): readonly string[] {
  if (texts.length > FEW_TEXTS) return texts;
  const holders = new Map<string, number>();
  for (const text of texts) {
    for (const line of new Set(text.split('\n'))) holders.set(line, (holders.get(line) ?? 0) + 1);
  }
  const least = Math.max(MIN_HOLDERS, texts.length / 2);
  return texts.map((text) => {
    const own = text
      .split('\n')
      .filter((line) => (holders.get(line) as number) < least)
      .join('\n');
    return own.length * 2 < text.length ? text : own;
  });
}
