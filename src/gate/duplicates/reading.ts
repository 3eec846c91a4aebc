import type { Document, Range } from '../../document/types.ts';
import { type Letters, letterLocator, toLetters } from '../../duplicates/letters.ts';
import { blankLinkLists } from '../../duplicates/link-lists.ts';
import type { Pair, Side } from '../../duplicates/pair.ts';
import type { Article } from '../article.ts';
import type { Traits } from '../traits.ts';

/** What is kept of an article while a site is compared. */
export interface Entry {
  article: Article;
  traits: Traits;
  /** The version folders that it lies in. */
  version: string;
  letters: Letters;
  hasIgnoreComments: boolean;
}

/** An entry that was read again, for a closer look at what it shares. */
export interface Reading extends Entry {
  document: Document;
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
  const known = new WeakMap<Reading, Value>();
  return (reading) => {
    if (!known.has(reading)) known.set(reading, compute(reading));
    return known.get(reading) as Value;
  };
}

/** One original is looked at beside each of its copies in turn, so a few readings are worth keeping. */
const READINGS_KEPT = 8;

/** Prepares entries, in their order of precedence, for comparison. */
export function openEdition(entries: Entry[]): Edition {
  const recent = new Map<Entry, Reading>();
  const readingOf = (entry: Entry): Reading => {
    const reading = recent.get(entry) ?? reread(entry);
    recent.delete(entry);
    recent.set(entry, reading);
    if (recent.size > READINGS_KEPT) recent.delete(recent.keys().next().value as Entry);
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
    inProse(range) {
      locate ??= letterLocator(blankLinkLists(document.body.text));
      return locate(range);
    },
  };
}
