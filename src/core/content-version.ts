import path from 'node:path';
import { digest } from '../platform/cache.ts';
import { findFileVersion } from '../platform/item-cache.ts';
import { type Content, type Entry, hasFile } from './site.ts';

/** A build asks twice about each entry: before it touches its output, and at the end. */
const versions = new WeakMap<Entry, string | undefined>();

/** Changes whenever anything that the document rules read of some content does. Without one, nothing may be cached. */
export function findContentVersion(root: string, { file, entries = [] }: Content): string | undefined {
  const [first] = entries;
  if (!first) return findFileVersion(path.join(root, file));
  if (!versions.has(first)) {
    const source = first.source ?? (hasFile({ entries }) ? findFileVersion(path.join(root, file)) : '');
    versions.set(first, source === undefined ? undefined : digestEntries(source, entries));
  }
  return versions.get(first);
}

function digestEntries(source: string, entries: Entry[]): string | undefined {
  const texts = [source];
  for (const { id, stored } of entries) {
    const { body = '', html, ...rest } = stored ?? {};
    try {
      texts.push(JSON.stringify([id, html === undefined, rest], listMembers), body, html ?? '');
    } catch {
      // Data that refers to itself is checked anew each time.
      return undefined;
    }
  }
  return digest(texts);
}

/** JSON would write every map and set as `{}`. */
function listMembers(_: string, value: unknown): unknown {
  return value instanceof Map || value instanceof Set ? [...value] : value;
}
