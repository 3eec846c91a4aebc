import { existsSync } from 'node:fs';
import path from 'node:path';
import { ASTRO_CONFIGS } from './file-names.ts';

/** A path as reports write it: relative to `root`, with `/` between folders on every system. */
export function relativePath(root: string, target: string): string {
  return path.relative(root, path.resolve(root, target)).replaceAll(path.sep, '/');
}

/** Whether `file` lies somewhere under `folder`. Both are written as `relativePath` writes them. */
export function isInside(folder: string, file: string): boolean {
  return folder === '' ? !file.startsWith('../') : file.startsWith(`${folder}/`);
}

/** A file's name without its folder and its last extension. */
export function fileStem(file: string): string {
  return path.posix.parse(file).name;
}

/** The nearest folder, from `start` upward, that holds one of `names`. */
export function findUpward(start: string, names: string[]): string | undefined {
  if (names.some((name) => existsSync(path.join(start, name)))) return start;
  return start === path.dirname(start) ? undefined : findUpward(path.dirname(start), names);
}

/** The path of the Astro config in a folder, if it has one. */
export function findAstroConfig(folder: string): string | undefined {
  return ASTRO_CONFIGS.map((name) => path.join(folder, name)).find(existsSync);
}
