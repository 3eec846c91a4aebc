import { expect } from 'vitest';
import type { Article } from '../../../src/checks/articles/article.ts';
import { compareTexts } from '../../../src/checks/duplicates/compare.ts';
import { findDuplicatesQuickly } from '../../../src/checks/duplicates/quick-search.ts';
import { makeTextReader } from '../../../src/checks/duplicates/text.ts';
import { readDocument } from '../../../src/document/document.ts';
import { untracked } from '../../../src/platform/progress.ts';

/** Sources by file. */
export type Sources = Record<string, string>;

/** Articles for sources. Those under `unread/` are unread. */
export function articlesOf(sources: Sources): Article[] {
  return Object.entries(sources).map(([file, source]) => ({
    file,
    unread: file.startsWith('unread/'),
    read: () => readDocument(source, 'markdown'),
  }));
}

/** What the full search finds. */
export function findRepeats(articles: Article[]) {
  return compareTexts(articles.map(makeTextReader())).repeats;
}

/**
 * Every finding about shared text on a site, as `rule file:line other:line`. It also checks that a build's quick search
 * finds the same duplicates as the full one.
 */
export function repeatsIn(sources: Sources): string[] {
  const articles = articlesOf(sources).map((article) => ({
    ...article,
    id: article.file,
    findVersion: () => undefined,
  }));
  const repeats = findRepeats(articles);
  const quick = findDuplicatesQuickly(articles, { cacheDir: 'unused', named: [], track: untracked });
  expect(quick).toEqual(repeats.filter(({ rule }) => rule === 'duplicate'));
  return repeats
    .filter(({ score }) => score !== undefined)
    .map(({ rule, file, place, other }) => `${rule} ${file}:${place?.line} ${other?.file}:${other?.line}`);
}

/** `count` sources, named so that they sort in order. */
export function numbered(count: number, sourceOf: (index: number) => string): Sources {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${100 + index}.md`, sourceOf(index)]));
}
