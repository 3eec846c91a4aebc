import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import manifest from '../../package.json' with { type: 'json' };
import { writeWhole } from './write.ts';

/** The length of a SHA-256 digest. A cache file is one of these, and then the value. */
const CHECKSUM_BYTES = 32;

/**
 * What `writeCache` left in a file, under the same `key` and the same version of this package. A file that is missing,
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

/** A short name for a text, by which to know it again. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

function makeChecksum(bytes: Buffer, key: string): Buffer {
  return createHash('sha256').update(`${manifest.version}\0${key}\0`).update(bytes).digest();
}
