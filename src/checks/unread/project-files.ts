import path from 'node:path';
import type { ProjectLayout } from '../../core/inventory.ts';
import { findAstroConfig, findUpward, relativePath } from '../../platform/paths.ts';
import { walk } from '../../platform/walk.ts';
import { loadGitIgnores } from './gitignore.ts';

/** How many folders deep a site's neighbours are looked for. Articles are seldom further from it than `content/blog/2026`. */
const NEIGHBOUR_DEPTH = 3;

/** The files that belong to a project, under its root or under a base outside it, other than those `known` to. */
export function listProjectFiles(
  { root, excluded, collections }: Pick<ProjectLayout, 'root' | 'excluded' | 'collections'>,
  known: ReadonlySet<string>,
): string[] {
  const gitIgnores = loadGitIgnores(root);
  const inside = walk(root, {
    enters: (folder) =>
      !excluded.includes(folder) && !gitIgnores(`${folder}/`) && !findAstroConfig(path.join(root, folder)),
  });

  const outerBases = collections
    .flatMap(({ bases }) => bases.map(({ folder }) => folder))
    // A base that holds the project itself is a monorepo, and not ours to report on.
    .filter((folder) => folder.startsWith('../') && !folder.endsWith('..'));
  const outside = outerBases.flatMap((base) => walk(path.join(root, base)).map((file) => `${base}/${file}`));
  return [...new Set([...inside, ...outside])].filter((file) => !known.has(file) && !gitIgnores(file));
}

/** The files around a site that is one folder of a repository, such as `../articles/a.md`. Other sites are left out. */
export function listNeighbours(root: string): string[] {
  const top = findUpward(root, ['.git']) ?? path.dirname(root);
  if (top === root) return [];
  const enters = (folder: string): boolean =>
    folder.split('/').length <= NEIGHBOUR_DEPTH && !findAstroConfig(path.join(top, folder));
  return walk(top, { enters }).map((file) => relativePath(root, path.join(top, file)));
}
