import path from 'node:path';
import { isArticle } from '../document/format.ts';
import { stemOf } from '../document/paths.ts';
import { folderOf } from '../unread/folders.ts';
import { gitIgnoresIn } from '../unread/gitignore.ts';
import { scanImports } from '../unread/imports.ts';
import type { Layout } from '../unread/layout.ts';
import { findOrphans, type Leftovers, mayBeContent } from '../unread/orphans.ts';
import { listProjectFiles } from '../unread/project-files.ts';
import type { Policies } from './policy.ts';
import { listPublished, type Published } from './published.ts';
import type { Site } from './site.ts';

/** Which of a project's files reach the site, and which don't. */
export interface Survey extends Leftovers {
  published: Published[];
  /** Every file that is read, data and copies included. */
  read: Set<string>;
  /** For each collection that has one, the folder to write a new entry in. */
  homes: Map<string, string>;
}

/** A site, as finding unread files sees it. */
export function layoutOf(site: Site): Layout {
  const collections = site.collections.map(({ name, sources, entries }) => ({
    name,
    bases: sources,
    files: [...new Set(entries.flatMap(({ file }) => file ?? []))],
  }));
  return { ...site, collections };
}

/** Walks a project. `traced` are the files in a build's module graph; without them, imports are scanned for. */
export function surveySite(site: Site, policies: Policies, traced?: string[]): Survey {
  const layout = layoutOf(site);
  const read = new Set([...listPublished(site, []).map(({ file }) => file), ...(traced ?? [])]);

  const files = listProjectFiles(layout, read);
  const rest = files.filter((file) => isArticle(file) || mayBeContent(file));
  const scanned = scanImports(layout, [...files, ...read], traced ? rest.filter((file) => !isArticle(file)) : rest);
  for (const file of [...scanned, ...rest.filter(isBehindEntryOf(site))]) read.add(file);

  const unread = rest.filter((file) => !read.has(file) && mayBeContent(file) && !policies().ignores(file));
  const { orphans, notes, copies } = findOrphans(layout, unread);
  for (const file of copies.keys()) read.add(file);
  return {
    published: listPublished(site, traced ?? scanned),
    read,
    orphans: orphans.filter(({ file, collection }) => !policies(collection).ignores(file)),
    notes,
    copies,
    homes: homesOf(layout, copies),
  };
}

/** A custom loader may read files without saying which. Then a file named for one of its entries is taken as read. */
function isBehindEntryOf({ collections }: Site): (file: string) => boolean {
  const fileless = collections.flatMap(({ entries }) => entries.filter(({ file }) => !file));
  const ids = new Set(fileless.map(({ id }) => path.posix.basename(id)));
  return (file) => ids.has(stemOf(file)) || ids.has(path.posix.basename(file));
}

/** A git-ignored base is generated, and what is written there is lost. Its home is where its files are copied from. */
function homesOf({ root, collections }: Layout, copies: Map<string, string>): Map<string, string> {
  const gitIgnores = gitIgnoresIn(root);
  const homes = new Map<string, string>();
  for (const { name, bases, files } of collections) {
    const loaded = new Set(files);
    const origins = [...copies].filter(([, twin]) => loaded.has(twin)).map(([file]) => path.posix.dirname(file));
    const folders = [...bases.map(folderOf), ...origins.sort((a, b) => a.length - b.length)];
    // Asking about a file catches `blog/*` and `blog/*.md` as well as `blog/`.
    const home = folders.find(
      (folder) => !gitIgnores(path.posix.join(folder, `new${path.extname(files[0] ?? 'a.md')}`)),
    );
    if (home !== undefined) homes.set(name, home || '.');
  }
  return homes;
}
