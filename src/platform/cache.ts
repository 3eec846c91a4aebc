import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from './write.ts';

/** What an earlier run left in a cache file. A file that is missing or damaged costs only time. */
export function readCache(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Leaves a value for later runs, if the cache can be written to. */
export function writeCache(file: string, value: unknown): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeWhole(file, JSON.stringify(value));
  } catch {
    // Those runs then do the work again.
  }
}
