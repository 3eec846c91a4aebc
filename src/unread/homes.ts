import path from 'node:path';
import { folderOf } from './folders.ts';
import { gitIgnoresIn } from './gitignore.ts';
import type { Layout } from './layout.ts';

/**
 * For each collection that has one, the folder to write a new entry in. A git-ignored base is generated, and what is
 * written there is lost, so its home is where its files are copied from.
 */
export function homesOf({ root, collections }: Layout, copies: Map<string, string>): Map<string, string> {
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
