import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeWhole } from './write.ts';

declare global {
  interface ImportMeta {
    /** Set by the build: a digest of this package's code. An install from git may change that and keep its version. */
    codeDigest?: string;
  }
}

/** The length of a SHA-256 digest. A cache file is one of these, and then the value. */
const CHECKSUM_BYTES = 32;

/**
 * What `writeCache` left in a file, under the same `key` and by the same code. A file that is missing,
 * damaged or written by anything else fails its checksum and gives nothing, so callers need not check the value's shape.
 */
export function readCache<Value>(file: string, key = ''): Value | undefined {
  try {
    const bytes = readFileSync(file);
    const value = bytes.subarray(CHECKSUM_BYTES);
    return makeChecksum(value, key).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? deserialize(value) : undefined;
  } catch {
    return undefined;
  }
}

/** Leaves plain data, maps or typed arrays for later runs, if the cache can be written to. */
export function writeCache(file: string, value: unknown, key = ''): void {
  const bytes = serialize(value);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeWhole(file, Buffer.concat([makeChecksum(bytes, key), bytes]));
  } catch {
    // Those runs then do the work again.
  }
}

/** A short name for one or more texts, by which to know them again. */
export function digest(texts: string | string[]): string {
  const hash = createHash('sha256');
  // Strings are UTF-16 already, so this encoding costs nothing.
  for (const text of [texts].flat()) hash.update(`${text.length}:`).update(text, 'utf16le');
  return hash.digest('base64url');
}

function makeChecksum(bytes: Buffer, key: string): Buffer {
  return createHash('sha256')
    .update(`${import.meta.codeDigest}\0${key}\0`)
    .update(bytes)
    .digest();
}
