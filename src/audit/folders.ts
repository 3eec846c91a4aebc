import path from 'node:path';
import { findBaseFolder } from '../checks/unread/index.ts';
import type { Content, Site } from '../core/site.ts';
import { compareText, groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';

/** One folder's health. */
export interface FolderHealth {
  directory: string;
  read: boolean;
  /** The collection that reads it, or that it was probably meant for. */
  collection?: string;
  files: number;
  /** Files with an error from the language rules. */
  contaminated: number;
  contaminatedShare: number;
  /** Files that pass the collection's schema. Absent where there is no collection. */
  valid?: number;
  validShare?: number;
}

/** One file's part in its folder's health. */
export interface FileHealth extends Pick<FolderHealth, 'directory' | 'read' | 'collection'> {
  contaminated: boolean;
  valid: boolean;
}

/** The folder that stands for something published: its loader's base, the pages, or else its own. */
export function findDirectory({ file, collection }: Content, { collections, srcDir }: Site): string {
  const bases = collections.find(({ name }) => name === collection)?.sources.map(findBaseFolder) ?? [];
  return (
    [...bases, path.posix.join(srcDir, 'pages')].find((base) => base && isInside(base, file)) ??
    path.posix.dirname(file)
  );
}

/** Adds files up by folder: the read ones first, then the fullest. */
export function sumByFolder(files: FileHealth[]): FolderHealth[] {
  return [...groupBy(files, ({ read, directory }) => `${read} ${directory}`).values()]
    .map((group): FolderHealth => {
      const { directory, read } = group[0] as FileHealth;
      const collection = group.find((file) => file.collection)?.collection;
      const contaminated = group.filter((file) => file.contaminated).length;
      const valid = group.filter((file) => file.collection && file.valid).length;
      const schema = collection === undefined ? {} : { collection, valid, validShare: valid / group.length };
      return {
        directory,
        read,
        files: group.length,
        contaminated,
        contaminatedShare: contaminated / group.length,
        ...schema,
      };
    })
    .sort((a, b) => Number(b.read) - Number(a.read) || b.files - a.files || compareText(a.directory, b.directory));
}
