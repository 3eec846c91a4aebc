import { type Tracker, untracked } from '../../platform/progress.ts';
import { mapInTurns } from '../../platform/turns.ts';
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
export async function compareArticles(articles: Article[], track: Tracker = untracked): Promise<Comparison> {
  const progress = track('Comparing', articles.length);
  const readText = makeTextReader();
  const texts = await mapInTurns(articles, (article) => {
    progress.tick();
    return readText(article);
  });
  const comparison = compareTexts(texts);
  progress.stop();
  return comparison;
}

/** The same, for articles that have been read. */
export function compareTexts(all: ArticleText[]): Comparison {
  const isLeftOut = ({ article, metadata, open }: ArticleText): boolean =>
    metadata.draft && readDeclarations(article.below ?? article.file, open().document.data).draft;
  const texts = all.filter((text) => !isLeftOut(text));
  const editions = groupByEdition(texts.sort((a, b) => oldestFirst(a.metadata, b.metadata)));
  const repeats = editions.flatMap((edition) => {
    const shared = findSharedText(edition);
    return [...shared, ...pairByTitle(edition, shared).flatMap(describeTitles)];
  });
  return { repeats, drafts: all.length - texts.length, editions: editions.length };
}

/** Finds the text that articles of one edition, oldest first, share. */
export function findSharedText(texts: ArticleText[]): Repeat[] {
  return findOverlaps(texts.map((text, id) => ({ ...text, id }))).map(describeOverlap);
}
