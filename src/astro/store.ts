import path from 'node:path';
import type { DataStore } from 'astro/loaders';
import { findDeclaredLanguage } from '../checks/language/index.ts';
import type { Entry } from '../core/site.ts';
import { readDocumentFile } from '../document/file.ts';
import { detectFormat, isArticle } from '../document/format.ts';
import type { Document } from '../document/types.ts';

type StoredEntry = ReturnType<DataStore['values']>[number];

/**
 * Turns stored entries into the gate's. An entry's file is checked where that holds its text, since a file has positions.
 * The same stored entry gives the same object, so the dev server checks it once.
 */
export function entryReader(
  root: string,
  fileOf: (filePath: string) => string,
  declarations: ReadonlyMap<string, string | undefined>,
): (stored: StoredEntry) => Entry {
  const known = new WeakMap<StoredEntry, Entry>();
  // The entries of one data file come one after another, and in one turn of the event loop.
  let last: { file: string; document: Document } | undefined;
  function documentOf(file: string): Document {
    if (!last) setImmediate(() => (last = undefined));
    if (last?.file !== file) last = { file, document: readDocumentFile(path.join(root, file)) };
    return last.document;
  }

  function read({ id, data, body, rendered, filePath }: StoredEntry): Entry {
    const file = filePath && fileOf(filePath);
    if (file && detectFormat(file) && holds(file, documentOf(file), body)) return { id, file };
    const lang = declarations.get(id);
    const declared = lang && !findDeclaredLanguage(data) ? { ...data, lang } : data;
    const content =
      body || !rendered
        ? { body: body ?? '', format: 'markdown' as const }
        : { body: rendered.html, format: 'html' as const };
    return { id, file, stored: { data: declared, ...content } };
  }

  return (stored) => {
    const entry = known.get(stored) ?? read(stored);
    known.set(stored, entry);
    return entry;
  };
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
