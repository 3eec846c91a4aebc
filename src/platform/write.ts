import path from 'node:path';
import { errorMessage, GateError } from './errors.ts';
import { lazy } from './lazy.ts';

const writeFileAtomic = lazy<typeof import('write-file-atomic')>('write-file-atomic');

/** Writes one of the user's files whole or not at all. */
export function writeWhole(file: string, content: string | Buffer): void {
  try {
    writeFileAtomic().sync(file, content);
  } catch (error) {
    throw new GateError(
      `Cannot write ${path.basename(file)}: ${errorMessage(error)}`,
      'Check that its folder exists and can be written to.',
    );
  }
}
