import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { relativePath } from '../../platform/paths.ts';

/**
 * Tells whether git ignores a path, given from `root`; a folder's path ends in `/`. It reads the ignore files itself,
 * because a deploy often has the files and no git.
 */
export function loadGitIgnores(root: string): (target: string) => boolean {
  const rules = new Map<string, Ignore | undefined>();

  function ignoresFrom(top: string, target: string): boolean {
    const steps = relativePath(top, path.resolve(root, target)).split('/');
    if (steps[0] === '..' || steps[0] === '') return false;
    // The deepest ignore file that has an opinion decides.
    for (let depth = steps.length - 1; depth >= 0; depth--) {
      const folder = [top, ...steps.slice(0, depth)].join(path.sep);
      if (!rules.has(folder)) rules.set(folder, readRules(folder));
      const answer = rules.get(folder)?.test(steps.slice(depth).join('/') + (target.endsWith('/') ? '/' : ''));
      if (answer?.ignored || answer?.unignored) return answer.ignored;
    }
    return false;
  }

  // A project that lies in an ignored folder of some repository is no part of that repository.
  const repository = findRepository(root);
  const top = ignoresFrom(repository, './') ? root : repository;
  return (target) => ignoresFrom(top, target);
}

function findRepository(root: string): string {
  for (let folder = root; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, '.git'))) return folder;
  }
  return root;
}

function readRules(folder: string): Ignore | undefined {
  const files = ['.git/info/exclude', '.gitignore'].map((name) => path.join(folder, name)).filter(existsSync);
  if (files.length === 0) return undefined;
  const text = files.map((file) => new TextDecoder().decode(readFileSync(file))).join('\n');
  return ignore({ allowRelativePaths: true }).add(text);
}
