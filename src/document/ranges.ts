import { bisect, lastAtMost } from '../platform/search.ts';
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

/** What is left of a range without some parts of it, which are in order and don't overlap. */
export function subtract(whole: Range, parts: readonly Range[]): Range[] {
  const rest: Range[] = [];
  let { start } = whole;
  for (const part of parts) {
    if (part.start > start) rest.push({ start, end: part.start });
    start = part.end;
  }
  if (whole.end > start) rest.push({ start, end: whole.end });
  return rest;
}

/** For each list that `findEnclosing` has seen, the index of the range around each of its ranges, or -1. */
const parentsByList = new WeakMap<readonly Range[], number[]>();

/** The innermost range around an offset. The ranges are in order, and may nest but not otherwise overlap. */
export function findEnclosing<Item extends Range>(ranges: readonly Item[], offset: number): Item | undefined {
  const parents = parentsByList.get(ranges) ?? [];
  const climb = (from: number, to: number): number => {
    let index = from;
    while (index >= 0 && (ranges[index] as Item).end <= to) index = parents[index] as number;
    return index;
  };
  if (!parentsByList.has(ranges)) {
    for (const [index, { start }] of ranges.entries()) parents.push(climb(index - 1, start));
    parentsByList.set(ranges, parents);
  }
  const lastBegun = bisect(ranges.length, (index) => (ranges[index] as Item).start <= offset) - 1;
  return ranges[climb(lastBegun, offset)];
}
