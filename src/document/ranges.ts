import { lastAtMost } from '../platform/search.ts';
import type { Range } from './types.ts';

/** Sorts ranges, and joins those that overlap or touch. */
export function union(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  let last: Range | undefined;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
    } else {
      last = { start, end };
      joined.push(last);
    }
  }
  return joined;
}

/** The ranges that begin in none of `covers`, which are in order and don't overlap. */
export function outside<Item extends Range>(covers: readonly Range[], ranges: readonly Item[]): Item[] {
  const starts = covers.map(({ start }) => start);
  return ranges.filter(({ start }) => start >= (covers[lastAtMost(starts, start)]?.end ?? 0));
}
