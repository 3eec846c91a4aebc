import path from 'node:path';
import type { Article } from '../../src/checks/articles/article.ts';
import { cutIntoPieces } from '../../src/checks/similar/encoder.ts';
import { readStory } from '../../src/checks/similar/story.ts';
import { readDocumentFile } from '../../src/document/file.ts';
import { isArticle } from '../../src/document/format.ts';
import { walk } from '../../src/platform/walk.ts';

/** A paragraph or two. */
const PASSAGE_LENGTH = { least: 150, most: 600 };

/** The articles under some folders, in order of their paths. */
export function articlesIn(folders: string[]): Article[] {
  return folders
    .flatMap((folder) => walk(folder).map((name) => path.join(folder, name)))
    .filter(isArticle)
    .sort()
    .map((file) => ({ file, read: () => readDocumentFile(file) }));
}

/** Up to `count` distinct passages, taken evenly from the articles: many real texts, where real articles are few. */
export function passagesOf(articles: Article[], count: number): string[] {
  const pieces = articles.flatMap((article) =>
    cutIntoPieces(readStory(article)?.text ?? '', (piece) => piece.length <= PASSAGE_LENGTH.most),
  );
  const all = [...new Set(pieces.filter((piece) => piece.length >= PASSAGE_LENGTH.least))];
  const size = Math.min(count, all.length);
  return Array.from({ length: size }, (_, i) => all[Math.floor((i * all.length) / size)] as string);
}
