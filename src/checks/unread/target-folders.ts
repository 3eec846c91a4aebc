import path from 'node:path';
import type { Layout } from '../../core/inventory.ts';
import { findBaseFolder } from './folders.ts';
import { loadGitIgnores } from './gitignore.ts';

/**
 * For each collection that has one, the folder to write a new entry in. A git-ignored base is generated, and what is
 * written there is lost, so its target folder is the one that its files are copied from.
 */
export function findTargetFolders({ root, collections }: Layout, copies: Map<string, string>): Map<string, string> {
  const gitIgnores = loadGitIgnores(root);
  const targetFolders = new Map<string, string>();
  for (const { name, bases, files } of collections) {
    const loaded = new Set(files);
    const origins = [...copies].filter(([, twin]) => loaded.has(twin)).map(([file]) => path.posix.dirname(file));
    const folders = [...bases.map(findBaseFolder), ...origins.sort((a, b) => a.length - b.length)];
    // Asking about a file catches `blog/*` and `blog/*.md` as well as `blog/`.
    const targetFolder = folders.find(
      (folder) => !gitIgnores(path.posix.join(folder, `new${path.extname(files[0] ?? 'a.md')}`)),
    );
    if (targetFolder !== undefined) targetFolders.set(name, targetFolder || '.');
  }
  return targetFolders;
}
