import type { Collection, Site } from '../core/site.ts';
import type { Definition, ZodNamespace } from './definition.ts';
import { explainErrors } from './error.ts';
import type { Glob } from './follow-glob.ts';
import { addLegacyLoader, describeLegacy, findLegacyDefinitions, GENERATED, wrapSchemaForGate } from './legacy.ts';
import { type LoadObserver, observeLoader } from './loader.ts';
import type { Project } from './project.ts';
import type { Observer } from './recording.ts';
import type { Saves } from './watcher.ts';

/** Who hears from an attachment. */
export interface Listener {
  /** `astro sync` counts as `build`. `inspect` is a command of ours, which saves nothing. */
  mode: Observer['mode'];
  /** Whether `check <files…>` asks about a file. The loaders then do as little as they can for the others. */
  isNamed?(file: string): boolean;
  /** Every loader has finished. Whatever this throws, Astro throws. */
  onLoaded(attachment: Attachment): Promise<void>;
  /** A loader has read a file. */
  onRead?(file: string, collection: string): void;
  /** A loader has changed its entries after `onLoaded`, as on a save in dev. */
  onChange?(): void;
}

/** Wraps the loaders of a project's collections, and gathers what they load. */
export class Attachment {
  /** The collections that can't be given a loader, which we read by ourselves. */
  #legacy = new Map<string, Definition>();
  #generated = new Set<string>();
  /** The collections that have loaders. */
  #names: string[] = [];
  #loaded = new Map<string, () => Collection>();
  #running = 0;
  #saves: Saves = new Map();
  #zod: ZodNamespace | undefined;
  /** Whether every collection has been through the gate. */
  complete = false;
  project: Project;
  listener: Listener;

  constructor(project: Project, listener: Listener) {
    this.project = project;
    this.listener = listener;
  }

  /** Whether any collection has a loader of its own. If none has, loading is over for us before Astro begins it. */
  get wrapsLoaders(): boolean {
    return this.#names.length > 0;
  }

  /** Whether any loader is running. Until it ends, it doesn't listen for saves. */
  get isLoading(): boolean {
    return this.#running > 0;
  }

  /** Takes the content config's exports. A project without one has no collections, but Astro 5 may make some. */
  async attach(
    config: { collections?: Record<string, Definition> },
    astro?: { zod: ZodNamespace; glob: Glob },
  ): Promise<void> {
    const { project } = this;
    const collections = { ...config.collections };
    const listDefinitions = (): [string, Definition][] =>
      Object.entries(collections).filter(([, each]) => each && each.type !== 'live');
    this.#zod = astro?.zod;
    this.#legacy = findLegacyDefinitions(project, listDefinitions());
    this.#generated = new Set([...this.#legacy].filter(([, each]) => each === GENERATED).map(([name]) => name));

    for (const [name, definition] of this.#legacy) {
      if (astro && config.collections && project.legacy !== 'original') {
        collections[name] = addLegacyLoader(name, definition, project, astro.glob);
        this.#legacy.delete(name);
      } else if (definition.schema) {
        collections[name] = { ...definition, schema: wrapSchemaForGate(definition.schema) };
      }
    }
    const loading = listDefinitions().filter(([, { loader }]) => loader);
    this.#names = loading.map(([name]) => name);
    for (const [name, definition] of loading) {
      collections[name] = { ...definition, loader: observeLoader(name, definition, this.#observe(name)) };
    }

    // The site's own object may be frozen, or a module. The exports of a module that Vite runs can always be redefined.
    if (config.collections) Object.defineProperty(config, 'collections', { value: collections });
    if (!this.wrapsLoaders) await this.#finish();
  }

  /** The site as it stands, once the loaders have taken in what was saved. */
  async site(): Promise<Site> {
    await Promise.allSettled(this.#saves.values());
    const legacy = [...this.#legacy].map(([name, definition]) => describeLegacy(name, definition, this.#observe(name)));
    const loaded = this.#names.flatMap((name) => this.#loaded.get(name)?.() ?? []);
    const collections = [...loaded, ...(await Promise.all(legacy))]
      .map((collection) => ({ ...collection, generated: this.#generated.has(collection.name) }))
      // A folder of images is made a collection too, and an empty one.
      .filter(({ generated, entries }) => !generated || entries.length > 0);
    return { ...this.project, collections };
  }

  #observe(name: string): LoadObserver {
    return {
      mode: this.listener.mode,
      project: this.project,
      zod: this.#zod,
      saves: this.#saves,
      isNamed: this.listener.isNamed,
      onStart: () => this.#running++,
      onRead: (file) => this.listener.onRead?.(file, name),
      onChange: () => this.complete && this.listener.onChange?.(),
      onEnd: async (describe) => {
        this.#loaded.set(name, describe);
        if (--this.#running === 0 && this.#names.every((each) => this.#loaded.has(each))) await this.#finish();
      },
    };
  }

  async #finish(): Promise<void> {
    this.complete = true;
    await explainErrors(() => this.listener.onLoaded(this));
  }
}
