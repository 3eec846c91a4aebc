import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DataStore, LoaderContext } from 'astro/loaders';
import { formatOf } from '../document/format.ts';
import { relativePath } from '../document/paths.ts';
import type { Document } from '../document/types.ts';
import { readFile } from '../gate/file.ts';
import type { Collection, Entry, Rejection, SchemaIssue, Source } from '../gate/site.ts';
import { claiming } from './claim.ts';
import { issueOf } from './definition.ts';
import type { Observer } from './loader.ts';
import { type GlobOptions, sourceOf, sourcesAround } from './sources.ts';
import { entryOf, scratchStore } from './store.ts';

/** Loaders that are known to let an invalid entry fail the load. Others may catch the error and skip the entry. */
const STRICT_LOADER = /^(?:glob|file|starlight-\w+)-loader$/;

/** Astro's handler for one kind of file. It is in every loader's context, though not in the public type. */
interface EntryType {
  getEntryInfo(file: { contents: string; fileUrl: URL }): Promise<{ data: unknown }> | { data: unknown };
  getRenderFunction?: unknown;
}

type Context = LoaderContext & { entryTypes?: Map<string, EntryType>; onGlob?(options: GlobOptions): void };

/** A context to give a loader, and what the loader has done with it so far. */
export interface Recording {
  context: Context;
  describe(): Omit<Collection, 'name' | 'validate'>;
}

/**
 * Follows a load. The store alone won't do: it lacks a file that lost its id, and keeps a renamed file's old path. Nor
 * will `parseData`, which a warm cache skips. But cold or warm, `glob()` hands every file to its entry type, takes the
 * `data` that comes back, and then asks the store for the file's id without a pause in between.
 */
export function recordLoad(
  original: Context,
  loaderName: string,
  observer: Observer,
  validate: Collection['validate'],
): Recording {
  const { project, mode } = observer;
  const store = mode === 'inspect' ? scratchStore() : original.store;
  const goesOn = mode !== 'dev' && STRICT_LOADER.test(loaderName);
  const fileOf = (target: string): string => relativePath(project.root, path.resolve(project.astroRoot, target));

  const sources = new Map<string, Source>();
  const idByFile = new Map<string, string>();
  const rejections: Rejection[] = [];
  const rejectedIds = new Set<string>();
  /** Entries that were overwritten, for loaders that put many in one file. */
  let overwritten: Entry[] = [];
  const stored = new Set<string>();
  let justRead: string | undefined;

  function reject(file: string, issues: SchemaIssue[]): void {
    if (!rejections.some((each) => each.file === file && each.issues[0]?.path.length === 0))
      rejections.push({ file, issues });
  }

  const watchType = (type: EntryType): EntryType => ({
    ...type,
    ...(mode === 'inspect' && { getRenderFunction: undefined }),
    async getEntryInfo(input) {
      const file = fileOf(fileURLToPath(input.fileUrl));
      if (formatOf(file)) observer.onRead(file);
      let info: { data: unknown } = { data: {} };
      try {
        info = await type.getEntryInfo(input);
      } catch (error) {
        if (!goesOn) throw error;
        reject(file, [issueOf(error)]);
      }
      return {
        ...info,
        get data() {
          justRead = file;
          return info.data;
        },
      };
    },
  });

  const watchedStore: DataStore = {
    ...store,
    get(id) {
      if (justRead !== undefined) idByFile.set(justRead, String(id));
      justRead = undefined;
      observer.onChange();
      return store.get(id);
    },
    set(entry) {
      const id = String(entry.id);
      // Stored with its digest, an invalid entry would pass the next build unparsed.
      if (rejectedIds.has(id)) return false;
      if (loaderName === 'file-loader' && stored.has(id)) overwritten.push({ id, file: fileOf(entry.filePath ?? '') });
      stored.add(id);
      observer.onChange();
      return store.set(entry);
    },
    clear() {
      stored.clear();
      overwritten = [];
      store.clear();
    },
  };

  const context: Context = {
    ...original,
    store: watchedStore,
    entryTypes: original.entryTypes && new Map([...original.entryTypes].map(([key, type]) => [key, watchType(type)])),
    onGlob: (options) => sources.set(JSON.stringify(options), sourceOf(options, project)),
    async parseData(entry) {
      try {
        return await claiming(() => original.parseData(entry));
      } catch (error) {
        if (!goesOn) throw error;
        const issues = await validate(entry.data);
        const prefix = loaderName === 'file-loader' ? [entry.id] : [];
        const placed = issues.map((issue) => ({ ...issue, path: [...prefix, ...issue.path] }));
        reject(fileOf(entry.filePath ?? ''), placed.length > 0 ? placed : [issueOf(error)]);
        rejectedIds.add(String(entry.id));
        return entry.data;
      }
    },
  };

  function describe(): ReturnType<Recording['describe']> {
    // In dev, files are deleted after they were read.
    const read = [...idByFile].filter(
      ([file]) => formatOf(file) && (mode !== 'dev' || existsSync(path.join(project.root, file))),
    );
    const ids = new Set(read.map(([, id]) => id));
    const rest = store.values().filter(({ id }) => !ids.has(id));
    const files = new Set([
      ...read.map(([file]) => file),
      ...rest.flatMap(({ filePath }) => (filePath ? fileOf(filePath) : [])),
    ]);
    // The entries of one data file come one after another.
    let last: { file: string; document: Document } | undefined;
    const documentOf = (file: string): Document => {
      if (last?.file !== file) last = { file, document: readFile(path.join(project.root, file)) };
      return last.document;
    };
    const entries = [
      ...read.map(([file, id]) => ({ id, file })),
      ...rest.map((entry) => entryOf(entry, entry.filePath && fileOf(entry.filePath), documentOf)),
      ...overwritten,
      ...[...new Set(rejections.map(({ file }) => file))]
        .filter((file) => !files.has(file))
        .map((file) => ({ id: file, file })),
    ];
    const around = loaderName === 'file-loader' ? [] : sourcesAround([...files]);
    return { sources: sources.size > 0 ? [...sources.values()] : around, entries, rejections };
  }

  return { context, describe };
}
