import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { glob } from 'astro/loaders';
import type { Source } from '../core/site.ts';
import { isInside, relativePath } from '../platform/paths.ts';
import { defaultId } from './ids.ts';
import type { Project } from './project.ts';

/** What `glob()` was called with. */
export type GlobOptions = Parameters<typeof glob>[0];

/** Where a `glob()` reads. */
export function sourceOf({ base = '.', pattern, generateId }: GlobOptions, { root, astroRoot }: Project): Source {
  const folder = fileURLToPath(new URL(base, pathToFileURL(astroRoot + path.sep)));
  return {
    folder: relativePath(root, folder),
    patterns: [pattern].flat(),
    idOf: (entry, data) =>
      String(generateId?.({ entry, data, base: pathToFileURL(folder + path.sep) }) ?? defaultId(entry, data)),
  };
}

/** Where a loader of unknown make reads: the deepest folder that holds all its files, if it has several. */
export function sourcesAround(files: string[]): Source[] {
  if (files.length < 2) return [];
  let folder = path.posix.dirname(files[0] ?? '');
  while (folder !== '.' && !files.every((file) => isInside(folder, file))) folder = path.posix.dirname(folder);
  return folder === '.' ? [] : [{ folder, patterns: [], idOf: defaultId }];
}
