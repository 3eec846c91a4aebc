import type { Search, Tick } from './search.ts';

/** A way to turn articles into vectors. */
export interface Embedder {
  /** For reports. */
  name: string;
  /** The cosine from which two of its vectors usually tell one story. Each embedder has a scale of its own. */
  threshold: number;
  /** Embeds texts that will be compared with each other. The vectors' indices are the texts'. */
  embed(texts: readonly string[], tick?: Tick): Promise<Search>;
}
