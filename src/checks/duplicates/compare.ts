import { type Tracker, untracked } from '../../platform/progress.ts';
import { type Article, groupByEdition, oldestFirst, readDeclarations } from '../articles/index.ts';
import { findOverlaps } from './overlaps.ts';
import { describeOverlap, type Repeat } from './problem.ts';
import { type ArticleText, makeTextReader } from './text.ts';
import { describeTitles, pairByTitle } from './titles.ts';

/** The repeats among some articles, and what was not compared. */
export interface Comparison {
  repeats: Repeat[];
  drafts: number;
  /** How many sets the articles fell into, by collection, locale folder and version. */
  editions: number;
}

/** Reads every article, and finds the articles, titles and passages that repeat others of their edition. */
export function compareArticles(articles: Article[], track: Tracker = untracked): Comparison {
  const progress = track('Comparing', articles.length);
  const readText = makeTextReader();
  const texts = articles.flatMap((article) => {
    progress.tick();
    const text = readText(article);
    const isLeftOut =
      text.metadata.draft && readDeclarations(article.below ?? article.file, text.open().document.data).draft;
    return isLeftOut ? [] : text;
  });
  const editions = groupByEdition(texts.sort((a, b) => oldestFirst(a.metadata, b.metadata)));
  const repeats = editions.flatMap((edition) => {
    const shared = findSharedText(edition);
    return [...shared, ...pairByTitle(edition, shared).flatMap(describeTitles)];
  });
  progress.stop();
  return { repeats, drafts: articles.length - texts.length, editions: editions.length };
}

/** Finds the text that articles of one edition, oldest first, share. */
export function findSharedText(texts: ArticleText[]): Repeat[] {
  return findOverlaps(texts.map((text, id) => ({ ...text, id }))).map(describeOverlap);
}
