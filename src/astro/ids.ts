import path from 'node:path';
import { slug } from 'github-slugger';

/** The id that `glob()` gives a file by default. `entry` is its path from the loader's base. */
export function defaultId(entry: string, data: Record<string, unknown>): string {
  if (data.slug) return String(data.slug);
  return withoutExtension(entry)
    .split('/')
    .map((step) => slug(step))
    .join('/')
    .replace(/\/index$/, '');
}

/** A path up to its last extension. */
export function withoutExtension(entry: string): string {
  return entry.slice(0, entry.length - path.posix.extname(entry).length);
}
