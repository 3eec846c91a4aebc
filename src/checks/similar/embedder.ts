import type { DenseVectors } from './dense.ts';
import type { SparseVector } from './index-search.ts';
import type { Tick } from './search.ts';

/** One vector for each text, in the texts' order. */
export type Vectors = { dense: DenseVectors } | { sparse: readonly SparseVector[] };

/** A way to turn articles into vectors. */
export interface Embedder {
  /** For reports. */
  name: string;
  /** The cosine from which two of its vectors usually tell one story. Each embedder has a scale of its own. */
  threshold: number;
  /** Embeds texts that will be compared with each other. A vector may depend on the other texts. */
  embed(texts: readonly string[], tick?: Tick): Promise<Vectors>;
}
