import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { errorMessage, GateError } from './errors.ts';
import { lazy } from './lazy.ts';

const writeFileAtomic = lazy<typeof import('write-file-atomic')>('write-file-atomic');

/** Writes one of the user's files whole or not at all. Its mode stays, and so does a link to it. */
export function writeWhole(file: string, content: string | Buffer): void {
  try {
    writeFileAtomic().sync(followDanglingLink(file), content);
  } catch (error) {
    throw new GateError(
      `Cannot write ${path.basename(file)}: ${errorMessage(error)}`,
      'Check that its folder exists and can be written to.',
    );
  }
}

/** The library follows a link only if its target exists, and would otherwise replace the link with a file. */
function followDanglingLink(file: string): string {
  if (statSync(file, { throwIfNoEntry: false }) || !lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
    return file;
  return followDanglingLink(path.resolve(realpathSync(path.dirname(file)), readlinkSync(file)));
}
