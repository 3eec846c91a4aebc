import type { DataStore } from 'astro/loaders';
import { formatOf, isArticle } from '../document/format.ts';
import type { Document } from '../document/types.ts';
import type { Entry } from '../gate/site.ts';

type StoredEntry = ReturnType<DataStore['values']>[number];

/** The same stored entry gives the same object, so the dev server checks it once. */
const entries = new WeakMap<StoredEntry, Entry>();

/** A stored entry as the gate takes it. Its file is checked where that holds its text, since a file has positions. */
export function entryOf(stored: StoredEntry, file: string | undefined, read: (file: string) => Document): Entry {
  let entry = entries.get(stored);
  if (!entry) {
    const { id, data, body, rendered } = stored;
    const content =
      body || !rendered
        ? { body: body ?? '', format: 'markdown' as const }
        : { body: rendered.html, format: 'html' as const };
    entry =
      file && formatOf(file) && holds(file, read(file), body)
        ? { id, file }
        : { id, file, content: { data, ...content } };
    entries.set(stored, entry);
  }
  return entry;
}

/** A loader may name a file and store something else, such as its translation, or read it with a parser of its own. */
function holds(file: string, { source, faults }: Document, body = ''): boolean {
  return source !== '' && (isArticle(file) ? source.includes(body) : faults.length === 0 && body === '');
}

/** A store that is never saved, so that a command leaves alone the one that builds and the dev server use. */
export function scratchStore(): DataStore {
  const stored = new Map<string, StoredEntry>();
  return {
    get: ((id: string) => stored.get(id)) as DataStore['get'],
    set: (entry) => Boolean(stored.set(String(entry.id), { ...entry, id: String(entry.id) })),
    has: (id) => stored.has(id),
    delete: (id) => stored.delete(id),
    clear: () => stored.clear(),
    keys: () => [...stored.keys()],
    values: () => [...stored.values()],
    entries: () => [...stored],
    addModuleImport() {},
  };
}
