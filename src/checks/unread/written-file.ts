import path from 'node:path';
import picomatch from 'picomatch';
import type { Finding } from '../../core/finding.ts';
import type { Base, Inventory, ProjectLayout } from '../../core/inventory.ts';
import { readDocumentFile } from '../../document/file.ts';
import { isArticle } from '../../document/format.ts';
import { splitGlobs } from '../../platform/globs.ts';
import { isInside } from '../../platform/paths.ts';
import { makeContentFolderFinder, NOTES_FOLDER } from './folders.ts';
import { loadGitIgnores } from './gitignore.ts';
import { findCopyingCollection } from './named-files.ts';
import { couldBeEntry, explainUnread, mayBeContent, TEST_FOLDER } from './sort-files.ts';
import { reportMisplaced } from './unread-file.ts';

const POSTS_FOLDER = /(?:^|\/)_?(?:articles?|posts?|blogs?|news|entries)\//i;
const DATE_KEY = /date|publish/i;

/** An inventory without its lists of files: small, plain, and still true when new files have come. */
export interface Folders {
  layout: Omit<ProjectLayout, 'root'>;
  targetFolders: [collection: string, folder: string][];
  /** The folders whose files reach the site by an import. */
  imported: string[];
  /** The folders that hold unread content. */
  unread: string[];
}

/** What will become of a file that has just been written. */
export interface Placement {
  /** The collection that reads it, or that it was probably meant for. */
  collection?: string;
  /** It lies among files that reach the site by an import. */
  isImported?: boolean;
  /** The finding that says why nothing reads it, if nothing does. */
  misplaced?: Finding;
}

/** Keeps of an inventory what is needed to place a new file. */
export function summarizeFolders({ layout, targetFolders, imported, unreadFiles }: Inventory): Folders {
  const { srcDir, excluded, extensions } = layout;
  const collections = layout.collections.map(({ name, bases, files }) => ({
    name,
    bases: bases.map(({ folder, patterns }) => ({ folder, patterns })),
    // Where a base says which files are read, one is enough to show what kind they are.
    files: bases.length > 0 ? files.slice(0, 1) : files,
  }));
  return {
    layout: { srcDir, excluded, extensions, collections },
    targetFolders: [...targetFolders],
    imported: [...new Set(imported.map((file) => path.posix.dirname(file)))],
    unread: [...new Set(unreadFiles.map(({ directory }) => directory))],
  };
}

/** Places a file by its path, without walking the project. It gives nothing for one that isn't content, such as a note. */
export function placeFile(root: string, folders: Folders, file: string): Placement | undefined {
  const layout = { ...folders.layout, root };
  const targets = { layout, targetFolders: new Map(folders.targetFolders) };
  const collection = findCollection(folders, file);
  if (collection !== undefined) return { collection };
  const directory = path.posix.dirname(file);
  const isPage = isInside(path.posix.join(layout.srcDir, 'pages'), file) && isArticle(file);
  if (!mayBeContent(file) || layout.excluded.some((folder) => isInside(folder, file))) return undefined;
  if (isPage && layout.extensions.includes(path.extname(file))) return {};
  if (folders.imported.includes(directory)) return { isImported: true };
  const copying = findCopyingCollection(file, targets);
  if (copying !== undefined) return { collection: copying };

  // In a folder that we have never seen, only its name and the front matter tell a post from a note.
  const folder = makeContentFolderFinder(layout)(directory, [file]);
  const isLost = folder
    ? couldBeEntry(file, folder, layout)
    : isArticle(file) && (isPage || folders.unread.includes(directory) || looksLikePost(layout, file));
  if (!isLost || loadGitIgnores(root)(file)) return undefined;
  const unread = explainUnread(layout, file);
  return { collection: unread.collection, misplaced: reportMisplaced(unread, targets) };
}

function looksLikePost(layout: ProjectLayout, file: string): boolean {
  if (file.startsWith('../') || NOTES_FOLDER.test(file) || TEST_FOLDER.test(file)) return false;
  const keys = Object.keys(Object(readDocumentFile(path.join(layout.root, file)).data));
  if (!keys.includes('title')) return false;
  return POSTS_FOLDER.test(file) || (file.includes('/') && keys.some((key) => DATE_KEY.test(key)));
}

/** The collection whose loader takes a file. */
export function findCollection({ layout }: Folders, file: string): string | undefined {
  const hasHandler = layout.extensions.includes(path.extname(file));
  return layout.collections.find(
    ({ bases, files }) => files.includes(file) || (hasHandler && bases.some((base) => isTakenBy(base, file))),
  )?.name;
}

/** Whether a base's patterns match a file, as they do in `glob()`. A base without any takes every file. */
export function isTakenBy({ folder, patterns }: Base, file: string): boolean {
  const { taken, excepted } = splitGlobs(patterns);
  const matches = picomatch(taken.length > 0 ? taken : '**', { ignore: excepted, posix: true });
  return isInside(folder, file) && matches(path.posix.relative(folder, file));
}
