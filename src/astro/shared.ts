import type { Attachment } from './attachment.ts';

/** The name of the global symbol that `shared` is kept under. */
export const SHARED_KEY = 'astro-content-gate';

interface Shared {
  /** What the content config attaches itself to. */
  attachment?: Attachment;
  /** How many schemas are parsing an entry that the integration will check. */
  claims: number;
  /** The options given to the integration. */
  inline?: { root: string; options: unknown };
}

const holder = globalThis as { [key: symbol]: Shared | undefined };
holder[Symbol.for(SHARED_KEY)] ??= { claims: 0 };

/** State that has to be one per process, although Vite may load a second copy of this package. */
export const shared = holder[Symbol.for(SHARED_KEY)] as Shared;
