import { type Tracker, untracked } from '../../platform/progress.ts';
import { type Article, groupByEdition, isDraft, oldestFirst, readMetadata } from '../articles/index.ts';
import { fingerprint } from './fingerprints.ts';
import { findOverlaps } from './overlaps.ts';
import { describeOverlap, type Repeat } from './problem.ts';
import { makeOpener, readLetters, type Text } from './text.ts';

/** The repeats among some articles, and what was not compared. */
export interface Comparison {
  repeats: Repeat[];
  drafts: number;
  /** How many sets the articles fell into, by collection, locale folder and version. */
  editions: number;
}

/** Finds the articles and passages that repeat others of their edition. */
export function compareArticles(articles: Article[], track: Tracker = untracked): Comparison {
  const open = makeOpener();
  const progress = track('Comparing', articles.length);
  const texts = articles.flatMap<Omit<Text, 'id'>>((article) => {
    progress.tick();
    const document = article.read();
    if (isDraft(article.below ?? article.file, document)) return [];
    const metadata = readMetadata(article, document);
    // A draft is as unpublished as an unread file, so it too takes the finding whatever its date.
    metadata.unread ||= metadata.draft;
    const letters = readLetters(document);
    const hasIgnoreComments = document.exemptions.some(({ by }) => by === 'comment');
    return { metadata, letters, fingerprints: fingerprint(letters), hasIgnoreComments, open: () => open(article) };
  });
  const editions = groupByEdition(texts.sort((a, b) => oldestFirst(a.metadata, b.metadata)));
  const overlaps = editions.flatMap((edition) => findOverlaps(edition.map((text, id) => ({ ...text, id }))));
  progress.stop();
  return { repeats: overlaps.map(describeOverlap), drafts: articles.length - texts.length, editions: editions.length };
}
