import type { Article } from '../../../src/checks/articles/article.ts';
import { compareArticles } from '../../../src/checks/duplicates/compare.ts';
import { readDocument } from '../../../src/document/document.ts';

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

/** Every finding on a site, as `rule file:line other:line`. */
export function repeatsIn(sources: Sources): string[] {
  return compareArticles(articlesOf(sources)).repeats.map(
    ({ rule, file, place, other }) => `${rule} ${file}:${place?.line} ${other?.file}:${other?.line}`,
  );
}

/** `count` sources, named so that they sort in order. */
export function numbered(count: number, sourceOf: (index: number) => string): Sources {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${100 + index}.md`, sourceOf(index)]));
}
