/** Hears that `count` more items are done. */
export type Tick = (count: number) => void;

/** Another item, by its index, and the cosine between the two. */
export interface Neighbour {
  index: number;
  score: number;
}

/** What SemDeDup asks of a set of vectors, whichever way they are stored. */
export interface Search {
  /** Each item's cosine to the centroid of its cluster. */
  centrality: ArrayLike<number>;
  /**
   * For each item, the nearest of those before it in `order`, which lists every index once; of equals, the earliest.
   * An item has none where no cosine is above 0.
   */
  nearestEarlier(order: readonly number[], tick?: Tick): (Neighbour | undefined)[];
}
