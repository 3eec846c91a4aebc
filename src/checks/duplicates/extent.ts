import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { lastAtMost } from '../../platform/search.ts';

/** How many offsets the ranges cover. */
export function extent(ranges: Range[]): number {
  return union(ranges).reduce((sum, { start, end }) => sum + end - start, 0);
}

/**
 * Returns the function that tells how many offsets of a range lie in `ranges`, which are in order and don't overlap.
 */
export function extentWithin(ranges: Range[]): (range: Range) => number {
  const starts = ranges.map(({ start }) => start);
  const totals = [0];
  for (const { start, end } of ranges) totals.push((totals.at(-1) as number) + end - start);
  const before = (offset: number): number => {
    const at = lastAtMost(starts, offset);
    const range = ranges[at];
    return range ? (totals[at] as number) + Math.min(offset, range.end) - range.start : 0;
  };
  return ({ start, end }) => before(end) - before(start);
}

/** How many offsets both sets of ranges cover. */
export function commonExtent(a: Range[], b: Range[]): number {
  return extent(a) + extent(b) - extent([...a, ...b]);
}
