import { findLeader } from '../../platform/order.ts';
import { makeDenseSearch, makePlan } from './dense-search.ts';
import { makeSparseSearch } from './sparse-search.ts';
import type { CanPair, Neighbour, Search, Tick, Vectors } from './vectors.ts';

/** Which article of a group is kept: the farthest from its cluster's centroid, as in the paper, or the oldest. */
export type Keep = 'farthest' | 'oldest';

/** Cosines are rounded to this many places. Beyond them lies rounding error, which would put a copy at 0.9999999. */
const PLACES = 4;

/** An item that is kept, and those that repeat it or one another. */
export interface Group {
  kept: number;
  redundant: number[];
}

/** Clusters vectors, ready to be searched. */
export function cluster(vectors: Vectors, tick?: Tick): Search {
  if ('dense' in vectors) return makeDenseSearch(vectors.dense, makePlan(vectors.dense.length), tick);
  tick?.(vectors.sparse.length);
  return makeSparseSearch(vectors.sparse);
}

/**
 * SemDeDup (Abbas et al., 2023): puts the items in order, and gives each the nearest of those before it, whether that
 * one is redundant or not. No threshold is involved yet, so trying another costs nothing.
 *
 * Items are indexed oldest first, and age settles ties. A lower `standing` comes first whatever `keep` says.
 */
export function findNearestEarlier(
  search: Search,
  keep: Keep,
  standing: readonly number[],
  canPair?: CanPair,
  tick?: Tick,
): (Neighbour | undefined)[] {
  const order = standing
    .map((tier, index) => ({ index, tier, key: keep === 'farthest' ? round(search.centrality[index] as number) : 0 }))
    .sort((a, b) => a.tier - b.tier || a.key - b.key)
    .map(({ index }) => index);
  return search
    .findNearestEarlier(order, canPair, tick)
    .map((found) => found && { ...found, score: round(found.score) });
}

/** Follows each item whose score reaches `threshold` back to one that is kept. All is in the order of the indices. */
export function formGroups(nearest: readonly (Neighbour | undefined)[], threshold: number): Group[] {
  const parents = nearest.map((found, index) => (found && found.score >= threshold ? found.index : index));
  const groups = new Map<number, Group>();
  for (const index of parents.keys()) {
    const kept = findLeader(parents, index);
    if (kept === index) continue;
    const group = groups.get(kept) ?? { kept, redundant: [] };
    group.redundant.push(index);
    groups.set(kept, group);
  }
  return [...groups.values()].sort((a, b) => a.kept - b.kept);
}

function round(cosine: number): number {
  return Number(cosine.toFixed(PLACES));
}
