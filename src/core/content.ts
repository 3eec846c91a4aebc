import path from 'node:path';
import { readDocument } from '../document/document.ts';
import { extractFields } from '../document/fields.ts';
import { readDocumentFile } from '../document/file.ts';
import { isArticle } from '../document/format.ts';
import type { Document } from '../document/types.ts';
import { walk } from '../platform/walk.ts';
import { type Content, entryName, type Site } from './site.ts';

/** The entries of every collection, then the Markdown pages, then the imported Markdown. */
export function listContent(site: Site, imported: string[]): Content[] {
  const entries = site.collections.flatMap(({ name, entries }) => {
    const files = new Set<string>();
    return (
      entries
        .map((entry) => ({ file: entryName(entry, name), collection: name, stored: entry.stored }))
        // A data file holds many entries, and is checked whole.
        .filter(({ file, stored }) => stored || (!files.has(file) && files.add(file)))
    );
  });
  const loaded = new Set(entries.map(({ file }) => file));
  const others = new Set([...listPages(site), ...imported.filter(isArticle)]);
  return [...entries, ...[...others].filter((file) => !loaded.has(file)).map((file) => ({ file }))];
}

/** Astro routes every Markdown or MDX file under `pages` that it has a handler for, unless `_` or `.` hides it. */
function listPages({ root, srcDir, extensions }: Site): string[] {
  const pages = path.posix.join(srcDir, 'pages');
  return walk(path.join(root, pages))
    .filter((file) => isArticle(file) && extensions.includes(path.extname(file)))
    .filter((file) => !file.endsWith('.mdoc') && !/(?:^|\/)[_.]/.test(file))
    .map((file) => `${pages}/${file}`);
}

/** The document of something published. */
export function readContent(root: string, { file, stored }: Content): Document {
  if (!stored) return readDocumentFile(path.join(root, file));
  const document = readDocument(stored.body, stored.format);
  return { ...document, data: stored.data, fields: extractFields(stored.data) };
}
