import type { Range } from '../document/types.ts';

/** The same offsets as `ranges`, in order and with none twice. */
export function union(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** How many offsets the ranges cover. */
export function extent(ranges: Range[]): number {
  return union(ranges).reduce((sum, { start, end }) => sum + end - start, 0);
}

/** How many offsets both sets of ranges cover. */
export function commonExtent(a: Range[], b: Range[]): number {
  return extent(a) + extent(b) - extent([...a, ...b]);
}
