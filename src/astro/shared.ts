/** The name of the global symbol that `shared` is kept under. */
export const SHARED_KEY = 'astro-content-gate';

interface Shared {
  /** The `Attachment` that the content config attaches itself to. */
  attachment?: object;
  /** The options given to the integration. A built server doesn't know the project's root. */
  inline?: { root?: string; options: unknown };
  /** The site has made a `japanese()`, or at least imported it. */
  hasRefinement?: boolean;
  /** Whether the caller is part of a parse whose entry the integration will check. */
  isParsingForGate?(): boolean;
}

const holder = globalThis as { [key: symbol]: Shared | undefined };
holder[Symbol.for(SHARED_KEY)] ??= {};

/** State that has to be one per process, although Vite may load a second copy of this package. */
export const shared = holder[Symbol.for(SHARED_KEY)] as Shared;
