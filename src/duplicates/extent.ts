import { union } from '../document/ranges.ts';
import type { Range } from '../document/types.ts';

/** How many offsets the ranges cover. */
export function extent(ranges: Range[]): number {
  return union(ranges).reduce((sum, { start, end }) => sum + end - start, 0);
}

/** How many offsets both sets of ranges cover. */
export function commonExtent(a: Range[], b: Range[]): number {
  return extent(a) + extent(b) - extent([...a, ...b]);
}
