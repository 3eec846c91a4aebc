import path from 'node:path';
import { isArticle } from '../document/format.ts';
import { stemOf } from '../document/paths.ts';
import { homesOf } from '../unread/homes.ts';
import { isQuotedIn, scanImports, scanPartials } from '../unread/imports.ts';
import type { Layout } from '../unread/layout.ts';
import { asKnown } from '../unread/links.ts';
import { byDirectory, findOrphans, type Leftovers, mayBeContent } from '../unread/orphans.ts';
import { listProjectFiles } from '../unread/project-files.ts';
import { recordedImports } from './import-record.ts';
import type { Policies } from './policy.ts';
import { listPublished, type Published } from './published.ts';
import type { Collection, Site } from './site.ts';

/** Which of a project's files reach the site, and which don't. */
export interface Survey extends Leftovers {
  layout: Layout;
  published: Published[];
  /** The files that reach it by an import, and not through a loader. */
  imported: string[];
  /** Every file that is read, data and copies included. */
  read: Set<string>;
  /** For each collection that has one, the folder to write a new entry in. */
  homes: Map<string, string>;
}

/** Walks a project. `traced` are the files in a build's module graph; without them, imports are scanned for. */
export function surveySite(site: Site, policies: Policies, traced?: string[]): Survey {
  const loaded = new Set(listPublished(site, []).map(({ file }) => file));
  const whole = layoutOf(site, site.collections);
  const others = listProjectFiles(whole, loaded);
  const files = [...others, ...loaded];

  const rest = others.filter((file) => isArticle(file) || mayBeContent(file));
  const found = [
    // The bundler gives real paths, and a loader those that it was led by.
    ...(traced ?? recordedImports(site)).map(asKnown(site.root, loaded)),
    ...scanImports(whole, files, traced ? rest.filter((file) => !isArticle(file)) : rest),
    ...scanPartials(site.root, [...loaded]),
  ];
  const imported = [...new Set(found)].filter((file) => !loaded.has(file));
  const read = new Set([...loaded, ...imported, ...behindEntries(site, rest)]);

  // Astro 5 makes a collection of a mistyped folder too. It loads, but no page will ever ask for it.
  const isDeclared = site.collections.some(({ generated }) => !generated);
  const unused = site.collections.filter(
    ({ generated, name }) => generated && isDeclared && !isQuotedIn(whole, files, name),
  );
  const stranded = layoutOf(site, unused).collections.flatMap((collection) => collection.files);
  for (const file of stranded) read.delete(file);
  const layout = layoutOf(
    site,
    site.collections.filter((collection) => !unused.includes(collection)),
  );

  const unread = [...rest, ...stranded].filter(
    (file) => !read.has(file) && mayBeContent(file) && !policies().ignores(file),
  );
  const { orphans, notes, copies } = findOrphans(layout, unread);
  for (const file of copies.keys()) read.add(file);
  return {
    layout,
    published: listPublished(site, imported),
    imported,
    read,
    orphans: orphans.filter(({ file, collection }) => !policies(collection).ignores(file)),
    notes,
    copies,
    homes: homesOf(layout, copies),
  };
}

function layoutOf(site: Site, collections: Collection[]): Layout {
  return {
    ...site,
    collections: collections.map(({ name, sources, entries }) => ({
      name,
      bases: sources,
      files: [...new Set(entries.flatMap(({ file }) => file ?? []))],
    })),
  };
}

/**
 * A custom loader may read files without saying which. They are taken to be those named for its entries, in a folder
 * where most are, unless that folder is named for a collection that does say.
 */
function behindEntries({ collections }: Site, files: string[]): string[] {
  const idSets = collections
    .map(({ entries }) => new Set(entries.filter(({ file }) => !file).map(({ id }) => path.posix.basename(id))))
    .filter((ids) => ids.size > 0);
  const isTaken = (directory: string): boolean =>
    collections.some(({ name, sources }) => sources.length > 0 && name === path.posix.basename(directory));
  return [...byDirectory(files)]
    .filter(([directory]) => !isTaken(directory))
    .flatMap(([, siblings]) =>
      idSets.flatMap((ids) => {
        const named = siblings.filter((file) => ids.has(stemOf(file)) || ids.has(path.posix.basename(file)));
        return named.length > siblings.length / 2 ? named : [];
      }),
    );
}
