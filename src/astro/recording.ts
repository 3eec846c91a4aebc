import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DataStore, LoaderContext } from 'astro/loaders';
import { findDeclaredLanguage } from '../checks/language/index.ts';
import type { Collection, Entry, SchemaIssue, Source } from '../core/site.ts';
import { detectFormat } from '../document/format.ts';
import { relativePath } from '../platform/paths.ts';
import { issueOf, type ZodNamespace } from './definition.ts';
import type { Project } from './project.ts';
import { claiming } from './shared.ts';
import { type GlobOptions, sourceOf, sourcesAround } from './sources.ts';
import { entryReader, scratchStore } from './store.ts';

/** Loaders that are known to let an invalid entry fail the load. Others may catch the error and skip the entry. */
const STRICT_LOADER = /^(?:glob|file|function|starlight-\w+)-loader$/;

/** Loaders that store a list, in which an id that comes twice is a mistake and not an update. */
const LIST_LOADER = /^(?:file|function)-loader$/;

/** Astro's handler for one kind of file. It is in every loader's context, though not in the public type. */
interface EntryType {
  getEntryInfo(file: { contents: string; fileUrl: URL }): Promise<{ data: unknown }> | { data: unknown };
  getRenderFunction?: unknown;
}

type Context = LoaderContext & { entryTypes?: Map<string, EntryType>; onGlob?(options: GlobOptions): void };

/** What a wrapped loader reports to. */
export interface Observer {
  mode: 'build' | 'dev' | 'inspect';
  project: Project;
  zod?: ZodNamespace;
  onStart(): void;
  onRead(file: string): void;
  onChange(): void;
  /** `describe` gives the collection as it stands, now or after later changes. */
  onEnd(describe: () => Collection): Promise<void>;
}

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
  const rejections = new Map<string, SchemaIssue[]>();
  /** The language of each entry before its schema, which may drop the field. */
  const declarations = new Map<string, string | undefined>();
  const rejectedIds = new Set<string>();
  /** Entries that were overwritten, for loaders that put many in one file. */
  let overwritten: Entry[] = [];
  const stored = new Set<string>();
  let justRead: string | undefined;

  const asEntry = entryReader(project.root, fileOf, declarations);

  function reject(file: string, issues: SchemaIssue[]): void {
    const earlier = rejections.get(file);
    if (!earlier) rejections.set(file, issues);
    // Once a file has failed to parse, what its schema says of the nothing that is left is no news.
    else if (earlier[0]?.path.length !== 0) earlier.push(...issues);
  }

  const watchType = (type: EntryType): EntryType => ({
    ...type,
    ...(mode === 'inspect' && { getRenderFunction: undefined }),
    async getEntryInfo(input) {
      const file = fileOf(fileURLToPath(input.fileUrl));
      if (detectFormat(file)) observer.onRead(file);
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
      if (LIST_LOADER.test(loaderName) && stored.has(id)) overwritten.push(asEntry(store.get(id) ?? { id, data: {} }));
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
      declarations.set(String(entry.id), findDeclaredLanguage(entry.data));
      try {
        return await claiming(() => original.parseData(entry));
      } catch (error) {
        if (!goesOn) throw error;
        const issues = await validate(entry.data);
        const prefix = loaderName === 'file-loader' ? [entry.id] : [];
        const placed = issues.map((issue) => ({ ...issue, path: [...prefix, ...issue.path] }));
        reject(
          entry.filePath ? fileOf(entry.filePath) : `${original.collection}/${entry.id}`,
          placed.length > 0 ? placed : [issueOf(error)],
        );
        rejectedIds.add(String(entry.id));
        return entry.data;
      }
    },
  };

  function describe(): ReturnType<Recording['describe']> {
    // In dev, files are deleted after they were read.
    const read = [...idByFile].filter(
      ([file]) => detectFormat(file) && (mode !== 'dev' || existsSync(path.join(project.root, file))),
    );
    const ids = new Set(read.map(([, id]) => id));
    const rest = store.values().filter(({ id }) => !ids.has(id));
    const files = new Set([
      ...read.map(([file]) => file),
      ...rest.flatMap(({ filePath }) => (filePath ? fileOf(filePath) : [])),
    ]);
    const entries = [
      ...read.map(([file, id]) => ({ id, file })),
      ...rest.map((entry) => asEntry(entry)),
      ...overwritten,
      ...[...rejections.keys()]
        .filter((file) => !files.has(file) && existsSync(path.join(project.root, file)))
        .map((file) => ({ id: file, file })),
    ];
    const around = loaderName === 'file-loader' ? [] : sourcesAround([...files]);
    return {
      sources: sources.size > 0 ? [...sources.values()] : around,
      entries,
      rejections: [...rejections].map(([file, issues]) => ({ file, issues })),
    };
  }

  return { context, describe };
}
