import path from 'node:path';
import { readDocument } from '../document/document.ts';
import { fieldsOf } from '../document/fields.ts';
import { isArticle } from '../document/format.ts';
import type { Document } from '../document/types.ts';
import { walk } from '../document/walk.ts';
import { readFile } from './file.ts';
import { type Entry, nameOf, type Site } from './site.ts';

/** A file, or an entry without one, whose text reaches the site. */
export interface Published {
  file: string;
  collection?: string;
  content?: Entry['content'];
}

/** The entries of every collection, then the Markdown pages, then the imported Markdown. */
export function listPublished(site: Site, imported: string[]): Published[] {
  const entries = site.collections.flatMap(({ name, entries }) => {
    const files = new Set<string>();
    return (
      entries
        .map((entry) => ({ file: nameOf(entry, name), collection: name, content: entry.content }))
        // A data file holds many entries, and is checked whole.
        .filter(({ file, content }) => content || (!files.has(file) && files.add(file)))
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
export function readPublished(root: string, { file, content }: Published): Document {
  if (!content) return readFile(path.join(root, file));
  const document = readDocument(content.body, content.format);
  return { ...document, data: content.data, fields: fieldsOf(content.data) };
}
