/** The name of the global symbol that `shared` is kept under. */
export const SHARED_KEY = 'astro-content-gate';

interface Shared {
  /** The `Attachment` that the content config attaches itself to. */
  attachment?: object;
  /** How many schemas are parsing an entry that the integration will check. */
  claims: number;
  /** The options given to the integration. */
  inline?: { root: string; options: unknown };
}

const holder = globalThis as { [key: symbol]: Shared | undefined };
holder[Symbol.for(SHARED_KEY)] ??= { claims: 0 };

/** State that has to be one per process, although Vite may load a second copy of this package. */
export const shared = holder[Symbol.for(SHARED_KEY)] as Shared;

/**
 * Runs a parse whose entry the integration checks whole, so that a `japanese()` in its schema leaves the reporting to it.
 * A counter does what AsyncLocalStorage would, without slowing every promise of the build on Node 20.
 */
export async function claiming<Result>(parse: () => Promise<Result>): Promise<Result> {
  shared.claims++;
  try {
    return await parse();
  } finally {
    shared.claims--;
  }
}
