import type { DataStore } from 'astro/loaders';

/** An entry in Astro's store. */
export type DataEntry = ReturnType<DataStore['values']>[number];

/** A store that behaves as Astro's does but is never saved, since a command has no use for the file. */
export function makeScratchStore(original: DataStore): DataStore {
  const stored = new Map<string, DataEntry>();
  return {
    ...original,
    get: ((id: string) => stored.get(String(id))) as DataStore['get'],
    set(entry) {
      if (!entry.id) throw new Error('ID must be a non-empty string');
      const id = String(entry.id);
      if (entry.digest && entry.digest === stored.get(id)?.digest) return false;
      stored.set(id, { ...entry, id });
      return true;
    },
    has: (id) => stored.has(String(id)),
    delete: (id) => stored.delete(String(id)),
    clear: () => stored.clear(),
    keys: () => [...stored.keys()],
    values: () => [...stored.values()],
    entries: () => [...stored],
  };
}
