import type { Document, Range } from '../../document/types.ts';
import type { Article, Metadata } from '../articles/index.ts';
import { type Letters, letterLocator, toLetters } from './letters.ts';
import { blankLinkLists } from './link-lists.ts';
import type { Pair, Side } from './pair.ts';

/** What is kept of an article while a site is compared. */
export interface Entry {
  article: Article;
  metadata: Metadata;
  /** Its path below the folder that the user named, or else the whole of it. */
  below: string;
  letters: Letters;
  hasIgnoreComments: boolean;
}

/** An entry that was read again, for a closer look at what it shares. */
export interface Reading extends Entry {
  document: Document;
  /** What `perReading` has worked out. In a `WeakMap` it would outlive the reading until a full collection. */
  computed: Map<unknown, unknown>;
  /** Where a range of the letters lies in the body's prose. */
  inProse(range: Range): Range;
}

/** Both articles of a pair, read again. */
export type Readings = Record<Side, Reading>;

/** The way from a pair of texts back to their articles. */
export interface Edition {
  entriesOf(pair: Pair): Record<Side, Entry>;
  read(pair: Pair): Readings;
}

/** The letters by which an article is compared: its body without code, URLs and lists of links. */
export function lettersOf(document: Document): Letters {
  return toLetters(blankLinkLists(document.body.text));
}

/** Makes a function of a reading run once for each, because a digest is set beside every article in it. */
export function perReading<Value>(compute: (reading: Reading) => Value): (reading: Reading) => Value {
  return (reading) => {
    if (!reading.computed.has(compute)) reading.computed.set(compute, compute(reading));
    return reading.computed.get(compute) as Value;
  };
}

/** One original is looked at beside each of its copies in turn, so a few readings are worth keeping. */
const READINGS_KEPT = 8;

/** Prepares entries, in their order of precedence, for comparison. */
export function openEdition(entries: Entry[]): Edition {
  // An array, because the tables that a `Map` discards keep their readings alive until a full collection.
  const recent: Reading[] = [];
  const readingOf = (entry: Entry): Reading => {
    const at = recent.findIndex(({ article }) => article === entry.article);
    const reading = at === -1 ? reread(entry) : (recent.splice(at, 1)[0] as Reading);
    if (recent.push(reading) > READINGS_KEPT) recent.shift();
    return reading;
  };
  const entriesOf = ({ earlier, later }: Pair): Record<Side, Entry> => ({
    earlier: entries[earlier.id] as Entry,
    later: entries[later.id] as Entry,
  });
  return {
    entriesOf,
    read(pair) {
      const { earlier, later } = entriesOf(pair);
      return { earlier: readingOf(earlier), later: readingOf(later) };
    },
  };
}

function reread(entry: Entry): Reading {
  const document = entry.article.read();
  let locate: ((range: Range) => Range) | undefined;
  return {
    ...entry,
    document,
    computed: new Map(),
    inProse(range) {
      locate ??= letterLocator(blankLinkLists(document.body.text));
      return locate(range);
    },
  };
}
