import type { Collection, Site } from '../core/site.ts';
import { claimSchema } from './claim.ts';
import type { Definition, ZodNamespace } from './definition.ts';
import { explained } from './error.ts';
import { describeLegacy, legacyDefinitions } from './legacy.ts';
import { observeLoader } from './loader.ts';
import type { Project } from './project.ts';
import type { Observer } from './recording.ts';

/** Who hears from an attachment. */
export interface Listener {
  /** `build` and `sync` go on past an invalid entry to report the rest. `inspect` also stores and renders nothing. */
  mode: Observer['mode'];
  /** Every loader has finished. Whatever this throws, Astro throws. */
  onLoaded(attachment: Attachment): Promise<void>;
  /** A loader has read a file. */
  onRead?(file: string, collection: string): void;
  /** A loader has taken in something new since. */
  onChange?(): void;
}

/** In dev the config runs again on each change, and a definition that it imports is then the one we wrapped before. */
const originals = new WeakMap<Definition, Definition>();

/** The gate's hold on a project's collections. */
export class Attachment {
  #legacy = new Map<string, Definition>();
  #names: string[] = [];
  #loaded = new Map<string, () => Collection>();
  #running = 0;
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

  /** Wraps the content config's collections, in place. Without a config there are none, but Astro 5 may make some. */
  async attach(collections: Record<string, Definition>, zod?: ZodNamespace): Promise<void> {
    const definitions = Object.entries(collections)
      .filter(([, definition]) => definition && definition.type !== 'live')
      .map(([name, definition]) => [name, originals.get(definition) ?? definition] as const);
    this.#zod = zod;
    this.#legacy = legacyDefinitions(this.project, definitions);
    this.#names = definitions.filter(([, { loader }]) => loader).map(([name]) => name);

    for (const [name, definition] of definitions) {
      const wrapped = { ...definition };
      if (definition.schema) wrapped.schema = claimSchema(definition.schema);
      if (definition.loader) wrapped.loader = observeLoader(name, definition, this.#observer(name));
      originals.set(wrapped, definition);
      collections[name] = wrapped;
    }
    if (!this.wrapsLoaders) await this.#finish();
  }

  /** The site as it stands. */
  async site(): Promise<Site> {
    const validates = this.listener.mode === 'inspect';
    const legacy = [...this.#legacy].map(([name, definition]) =>
      describeLegacy(this.project, name, definition, { zod: this.#zod, validates }),
    );
    const loaded = this.#names.flatMap((name) => this.#loaded.get(name)?.() ?? []);
    // A folder of images is made a collection too, and an empty one.
    const described = (await Promise.all(legacy)).filter(({ generated, entries }) => !generated || entries.length > 0);
    return { ...this.project, collections: [...loaded, ...described] };
  }

  #observer(name: string): Observer {
    return {
      mode: this.listener.mode,
      project: this.project,
      zod: this.#zod,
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
    await explained(() => this.listener.onLoaded(this));
  }
}
