import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Layout } from '../../core/inventory.ts';
import { ASTRO_CONFIGS } from '../../platform/paths.ts';
import { walk } from '../../platform/walk.ts';
import { loadGitIgnores } from './gitignore.ts';

/** The files that belong to a project, under its root or under a base outside it, other than those `known` to. */
export function listProjectFiles({ root, excluded, collections }: Layout, known: ReadonlySet<string>): string[] {
  const gitIgnores = loadGitIgnores(root);
  const isAnotherSite = (folder: string): boolean =>
    ASTRO_CONFIGS.some((name) => existsSync(path.join(root, folder, name)));
  const inside = walk(root, {
    enters: (folder) => !excluded.includes(folder) && !gitIgnores(`${folder}/`) && !isAnotherSite(folder),
  });

  const outerBases = collections
    .flatMap(({ bases }) => bases.map(({ folder }) => folder))
    // A base that holds the project itself is a monorepo, and not ours to report on.
    .filter((folder) => folder.startsWith('../') && !folder.endsWith('..'));
  const outside = outerBases.flatMap((base) => walk(path.join(root, base)).map((file) => `${base}/${file}`));
  return [...new Set([...inside, ...outside])].filter((file) => !known.has(file) && !gitIgnores(file));
}
