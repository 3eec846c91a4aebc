import { type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { GateError, messageOf } from '../document/error.ts';
import { formatOf, isArticle } from '../document/format.ts';
import { relativePath } from '../document/paths.ts';
import { walk } from '../document/walk.ts';
import type { Options } from '../gate/options.ts';
import { collectionByPath, type Policy, policiesOf } from '../gate/policy.ts';

/** A file that the command line names, itself or by a folder above it. */
export interface NamedFile {
  /** From the working directory, so that it can be opened as printed. */
  file: string;
  policy: Policy;
  ignored: boolean;
}

/** Where a path on the command line points, and what is there. Windows separators are taken on every system. */
export function resolveArgument(written: string): { absolute: string; stats: Stats } {
  for (const spelling of [written, written.replaceAll('\\', '/'), written.normalize('NFC'), written.normalize('NFD')]) {
    try {
      return { absolute: path.resolve(spelling), stats: statSync(spelling) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') continue;
      throw new GateError(`Cannot read ${written}: ${messageOf(error)}`, 'Check the path and its permissions.');
    }
  }
  throw new GateError(`No such file or folder: ${written}`, 'Paths start from the working directory.');
}

/** The files that paths name, each once. Folders give their Markdown, MDX and Markdoc files. */
export function listFiles(paths: string[], root: string, options: Options): NamedFile[] {
  if (paths.length === 0) throw new GateError('No paths given.', 'Name files or folders, such as src/content.');
  const policies = policiesOf(options);
  const cwd = process.cwd();
  const files = new Map<string, NamedFile>();
  const add = (file: string, fromRoot: string): void => {
    const policy = policies(collectionByPath(options, fromRoot));
    files.set(file, { file, policy, ignored: policy.ignores(fromRoot) });
  };

  for (const written of paths) {
    const { absolute, stats } = resolveArgument(written);
    const [shown, fromRoot] = [relativePath(cwd, absolute), relativePath(root, absolute)];
    if (stats.isDirectory()) {
      const onError = (folder: string, error: unknown): void => {
        if (policies().ignores(joined(fromRoot, folder))) return;
        throw new GateError(`Cannot list ${joined(shown, folder)}: ${messageOf(error)}`, 'Fix it, or ignore it.');
      };
      for (const name of walk(absolute, { onError }).filter(isWritten))
        add(joined(shown, name), joined(fromRoot, name));
    } else if (formatOf(absolute) || /\.txt$/i.test(absolute) || !stats.isFile()) {
      add(shown, fromRoot);
    } else {
      throw new GateError(`Cannot check ${written}.`, 'Name Markdown, MDX, Markdoc, data or .txt files, or folders.');
    }
  }
  if (files.size === 0) {
    throw new GateError(
      `No Markdown, MDX or Markdoc files in ${paths.join(', ')}.`,
      'Name a folder that holds articles.',
    );
  }
  return [...files.values()];
}

/** macOS leaves a binary `._post.md` beside `post.md` on other systems' disks. */
function isWritten(name: string): boolean {
  return isArticle(name) && !/(?:^|\/)\._[^/]*$/.test(name);
}

function joined(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}
