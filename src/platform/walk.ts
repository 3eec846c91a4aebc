import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';

/** How a walk is steered. Paths are relative to the folder walked, with `/` between folders. */
export interface Walk {
  /** Whether to enter a folder. Asked of a parent before its children. */
  enters?(folder: string): boolean;
  /** Told of a folder that can't be listed. The walk goes on. */
  onError?(folder: string, error: unknown): void;
}

/** Every file under `top`, sorted, except in `node_modules` and dot-folders. Links are followed, each folder once. */
export function walk(top: string, { enters = () => true, onError }: Walk = {}): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  // Linked folders wait until last, so that a file is listed under its real path if the walk reaches that too.
  const links = [''];

  function list(folder: string): Dirent[] {
    try {
      const real = realpathSync.native(path.join(top, folder));
      if (visited.has(real)) return [];
      visited.add(real);
      return readdirSync(real, { withFileTypes: true });
    } catch (error) {
      onError?.(folder, error);
      return [];
    }
  }

  function visit(folder: string): void {
    for (const child of list(folder)) {
      const name = folder ? `${folder}/${child.name}` : child.name;
      const target = child.isSymbolicLink() ? follow(path.join(top, name)) : child;
      if (target?.isFile()) files.push(name);
      if (!target?.isDirectory() || child.name.startsWith('.') || child.name === 'node_modules') continue;
      if (!enters(name)) continue;
      if (target === child) visit(name);
      else links.push(name);
    }
  }

  for (const folder of links) visit(folder);
  return files.sort();
}

/** What a link points to. A dangling or circular link points to nothing. */
function follow(link: string): Pick<Dirent, 'isFile' | 'isDirectory'> | undefined {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}
