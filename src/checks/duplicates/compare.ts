import type { Finding } from '../../core/finding.ts';
import type { Article } from '../articles/index.ts';
import { oldestFirst, readMetadata } from '../articles/index.ts';
import { editionsOf } from './editions.ts';
import { refereeOf } from './false-positives.ts';
import { findingOf } from './finding.ts';
import { findOverlaps } from './overlaps.ts';
import { pairWith } from './pair.ts';
import { type Edition, type Entry, lettersOf, openEdition } from './reading.ts';
import type { Overlap } from './verdict.ts';

/** An article that the command line named, itself or by a folder above it. */
export interface NamedArticle extends Article {
  /** Its path below that folder. Whoever names `drafts/`, or `v1/` and `v2/`, wants what is in them compared. */
  below?: string;
}

/** The findings, and what was not compared in reaching them. */
export interface Comparison {
  findings: Finding[];
  drafts: number;
  /** How many sets the articles fell into, by collection, locale folder and version. */
  editions: number;
}

/** Finds `duplicate` and `reused-passage` within each collection, as warnings. `tick` is called once an article. */
export function findDuplicates(articles: Article[], tick?: () => void): Finding[] {
  return compareArticles(articles, tick).findings;
}

/** The same, for a caller that reports on the comparison too. */
export function compareArticles(articles: NamedArticle[], tick?: () => void): Comparison {
  const entries = articles.flatMap((article) => {
    const entry = entryOf(article);
    tick?.();
    return entry ?? [];
  });
  const editions = editionsOf(entries.sort((a, b) => oldestFirst(a.metadata, b.metadata)));
  return {
    findings: editions.flatMap(findingsIn),
    drafts: articles.length - entries.length,
    editions: editions.length,
  };
}

function entryOf(article: NamedArticle): Entry | undefined {
  const { file, below = file } = article;
  const document = article.read();
  const metadata = readMetadata(article, document);
  if (metadata.draft && (below === file || readMetadata({ ...article, file: below }, document).draft)) return undefined;
  return {
    article,
    // A draft is as unpublished as an unread file, so it too takes the finding whatever its date.
    metadata: metadata.draft ? { ...metadata, unread: true } : metadata,
    below,
    letters: lettersOf(document),
    hasIgnoreComments: document.exemptions.some(({ by }) => by === 'comment'),
  };
}

function findingsIn(entries: Entry[]): Finding[] {
  if (entries.length < 2) return [];
  const edition = openEdition(entries);
  const letters = entries.map((entry) => entry.letters);
  const overlaps = tracedToPublished(findOverlaps(letters, refereeOf(edition)), edition);
  return overlaps.map((overlap) => findingOf(overlap, edition.read(overlap)));
}

/** A copy of an unread file whose text is on the site is on the site too, so it points there and not at that file. */
function tracedToPublished(overlaps: Overlap[], { entriesOf }: Edition): Overlap[] {
  const published = new Map<number, Overlap>();
  return overlaps.map((overlap) => {
    const { earlier, later } = entriesOf(overlap);
    if (!later.metadata.unread || !overlap.inside.includes('later')) return overlap;
    if (!earlier.metadata.unread) {
      published.set(overlap.later.id, overlap);
      return overlap;
    }
    const source = published.get(overlap.earlier.id);
    if (!source || !overlap.inside.includes('earlier')) return overlap;
    const pair = pairWith(source.earlier)(overlap.later);
    return pair.passages.length > 0 ? { ...source, ...pair, evidence: pair.passages } : overlap;
  });
}
