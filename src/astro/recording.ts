import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DataStore, LoaderContext } from 'astro/loaders';
import { findDeclaredLanguage } from '../checks/language/index.ts';
import type { Collection, LoaderBase, Loss, SchemaIssue } from '../core/site.ts';
import { relativePath } from '../platform/paths.ts';
import type { ZodNamespace } from './definition.ts';
import { parseForGate } from './parse-for-gate.ts';
import type { Project } from './project.ts';
import { type DataEntry, makeScratchStore } from './scratch-store.ts';

/** What a recording knows of the run that it is part of, and whom it tells of changes. */
export interface Observer {
  mode: 'build' | 'dev' | 'inspect';
  project: Project;
  zod?: ZodNamespace;
  /** Whether `check <files…>` asks about a file. Absent in every other run. */
  isNamed?(file: string): boolean;
  onRead(file: string): void;
  onChange(): void;
}

/** A file that `glob()` matched. */
export interface GlobbedFile {
  /** A file that could not be opened has neither of these. */
  source?: string;
  isOnDisk?: boolean;
  /** As `glob()` made it, which for `slug: 2024` may be a number. */
  id?: string | number;
  /** Why its body could not be rendered. */
  renderError?: string;
  /** `glob()` deleted the entry after reading its file. */
  isRemoved?: boolean;
}

/**
 * What one loader has done so far. Every loader is seen through its store and `parseData`. Of `glob()` and `file()` we
 * know more, which `followGlob` and `followList` add.
 */
export class Recording {
  readonly observer: Observer;
  readonly store: DataStore;
  /** In dev, a loader goes on changing its store after it has loaded. */
  isLoading = true;
  /** One of Astro's own loaders ran, and they mean to keep no entry whose file is gone. */
  usesBuiltIn = false;
  /** By their options, as JSON. */
  readonly bases = new Map<string, LoaderBase>();
  // These three are by file.
  readonly globbedFiles = new Map<string, GlobbedFile>();
  readonly rejections = new Map<string, SchemaIssue[]>();
  readonly losses = new Map<string, Loss[]>();
  readonly globbedById = new Map<string, GlobbedFile>();
  /** The language of each entry before its schema, which may drop the field. */
  readonly declaredLanguages = new Map<string, string | undefined>();
  /** The ids that the loader has asked for or set. The rest of its store is left from an earlier run. */
  readonly touchedIds = new Set<string>();
  /** The entries that another with the same id has replaced. */
  overwritten: DataEntry[] = [];

  /** The entries that the loader has set, and not looked at since. */
  #fresh = new Map<string, DataEntry>();
  #comparedIds = new Set<string>();
  #isListing = false;
  #issuesByError = new Map<unknown, SchemaIssue[]>();

  constructor(store: DataStore, observer: Observer) {
    this.observer = observer;
    this.store = observer.mode === 'inspect' ? makeScratchStore(store) : store;
  }

  /** A path of Astro's, as reports write it. */
  toFile(target: string): string {
    const { root, astroRoot } = this.observer.project;
    return relativePath(root, path.resolve(astroRoot, target));
  }

  /** The context to give the loader. */
  watchContext(original: LoaderContext, validate: Collection['validate']): LoaderContext {
    const parseData: LoaderContext['parseData'] = async (entry) => {
      this.declaredLanguages.set(String(entry.id), findDeclaredLanguage(entry.data));
      try {
        return await parseForGate(() => original.parseData(entry));
      } catch (error) {
        // A custom loader may catch this and skip the entry, so it is not yet a rejection.
        const { issues } = await validate(entry.data);
        if (issues.length > 0) this.#issuesByError.set(error, issues);
        throw error;
      }
    };
    return { ...original, parseData, store: this.#watchStore() };
  }

  /** What the schema has against an entry at which `parseData` threw, if it was the schema that failed. */
  findIssues(error: unknown): SchemaIssue[] | undefined {
    return this.#issuesByError.get(error);
  }

  /**
   * Records an entry that Astro refuses. Astro would stop there, but a load goes on, so that one run lists them all.
   * After a save in dev there is nothing to go on to, and the error is Astro's to show as usual.
   */
  reject(file: string, issues: SchemaIssue[], error: unknown): void {
    const earlier = this.rejections.get(file);
    if (earlier) earlier.push(...issues);
    else this.rejections.set(file, [...issues]);
    this.observer.onChange();
    if (!this.isLoading) throw error;
  }

  /** Records an entry that Astro has dropped without failing. */
  lose(loss: Loss): void {
    const earlier = this.losses.get(loss.file);
    if (earlier) earlier.push(loss);
    else this.losses.set(loss.file, [loss]);
    this.observer.onChange();
  }

  /** Forgets a file that is being read again, or is gone. */
  forget(file: string): void {
    this.globbedFiles.delete(file);
    this.rejections.delete(file);
    this.losses.delete(file);
  }

  /** Runs a `set` of one of a list's records. An id that comes twice in a list is a mistake, and never an update. */
  setListed(set: () => boolean): boolean {
    this.#isListing = true;
    try {
      return set();
    } finally {
      this.#isListing = false;
    }
  }

  #watchStore(): DataStore {
    const { store, observer, touchedIds } = this;
    const lookAtAll = <Result>(result: Result): Result => {
      this.#fresh.clear();
      return result;
    };
    return {
      ...store,
      get: ((id: string) => {
        const entry = store.get(id);
        // A loader that asks for an entry before it sets any is only comparing digests, and does so every time.
        if (!touchedIds.has(String(id))) this.#comparedIds.add(String(id));
        if (!entry?.digest || !this.#comparedIds.has(String(id))) this.#fresh.delete(String(id));
        touchedIds.add(String(id));
        return entry;
      }) as DataStore['get'],
      has(id) {
        touchedIds.add(String(id));
        return store.has(id);
      },
      values: () => lookAtAll(store.values()),
      entries: () => lookAtAll(store.entries()),
      set: (entry) => {
        const id = String(entry.id);
        const earlier = this.#fresh.get(id);
        if (earlier && (this.#isListing || this.#isClash(earlier, entry))) this.overwritten.push(earlier);
        this.#fresh.set(id, { ...entry, id });
        touchedIds.add(id);
        observer.onChange();
        return store.set(entry);
      },
      delete: (id) => {
        this.#fresh.delete(String(id));
        observer.onChange();
        store.delete(id);
      },
      clear: () => {
        this.#fresh.clear();
        this.overwritten = [];
        observer.onChange();
        store.clear();
      },
    };
  }

  /** Whether setting an id again loses an entry. It doesn't if it only repeats the entry, or adds to it. */
  #isClash(earlier: DataEntry, later: DataEntry): boolean {
    // The ids of the files that `glob()` matched are known, on warm builds too, and are compared later.
    if (!this.isLoading || (earlier.filePath && this.globbedFiles.has(this.toFile(earlier.filePath)))) return false;
    const isTextLost = (before = '', after = ''): boolean => !after.includes(before);
    return (
      isTextLost(earlier.filePath, later.filePath) ||
      isTextLost(earlier.body, later.body) ||
      isTextLost(earlier.rendered?.html, later.rendered?.html) ||
      Object.entries(earlier.data ?? {}).some(
        ([key, value]) => isFilled(value) && !isDeepStrictEqual(value, later.data?.[key]),
      )
    );
  }
}

/** A loader may store an empty value or list first, and fill it in later. */
function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}
