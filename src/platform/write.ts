import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { errorMessage, GateError } from './errors.ts';

/** The bits of a mode that let anyone write. Root could write without them, but the file is still marked read-only. */
const WRITABLE = 0o222;

/** Writes a file whole, or fails and leaves the old one. Its mode and owner stay, and so does a symbolic link to it. */
export function writeWhole(file: string, content: string | Buffer): void {
  try {
    replaceFile(followLinks(file), content);
  } catch (error) {
    throw new GateError(
      `Cannot write ${path.basename(file)}: ${errorMessage(error)}`,
      'It is as it was. Check that the disk has room, and that the file and its folder can be written to.',
    );
  }
}

function replaceFile(file: string, content: string | Buffer): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old && !(old.mode & WRITABLE)) throw new Error('it is read-only');
  // A rename asks only for the right to write in the folder.
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { mode: old?.mode, flush: true });
    if (old) copyPermissions(old, temporary);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, file: string): void {
  try {
    fs.chmodSync(file, mode);
    fs.chownSync(file, uid, gid);
  } catch {
    // Only root may give a file to someone else, and some disks have neither modes nor owners.
  }
}

/** The file that a path leads to, even if a link's target doesn't exist yet. */
function followLinks(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return file;
  return followLinks(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
}
