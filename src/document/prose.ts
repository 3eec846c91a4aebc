import { bisect, lastAtMost } from '../platform/search.ts';
import type { Prose, Range } from './types.ts';

/** U+FFFC, which stands for a stretch that is not prose. */
export const HIDDEN = '\uFFFC';

/** A range, and what is read in its place: `HIDDEN` when there is no `text`. */
export interface Edit extends Range {
  text?: string;
}

/** A text that is its own source. */
export function verbatim(text: string): Prose {
  return { text, locate: ({ start, end }) => ({ start, end }) };
}

/** A part of a text that still knows where it lies in the source. */
export function excerpt(base: Prose, from: number, to: number = base.text.length): Prose {
  return {
    text: base.text.slice(from, to),
    locate: ({ start, end }) => base.locate({ start: from + start, end: from + end }),
  };
}

/** Applies edits, which are in order and don't overlap. A range that touches a replacement locates all it replaced. */
export function rewrite(base: Prose, edits: readonly Edit[]): Prose {
  if (edits.length === 0) return base;
  /** Where each replacement begins and ends in the new text. */
  const starts: number[] = [];
  const ends: number[] = [];
  let text = '';
  let copied = 0;
  for (const edit of edits) {
    text += base.text.slice(copied, edit.start);
    starts.push(text.length);
    text += edit.text ?? HIDDEN;
    ends.push(text.length);
    copied = edit.end;
  }
  text += base.text.slice(copied);

  /** Where a unit of the new text begins in the old one or, with `isEnd`, where it ends. */
  function findOrigin(unit: number, isEnd: boolean): number {
    const index = lastAtMost(starts, unit);
    if (index < 0) return isEnd ? unit + 1 : unit;
    const beyond = unit - (ends[index] as number);
    const edit = edits[index] as Edit;
    if (beyond < 0) return isEnd ? edit.end : edit.start;
    return edit.end + beyond + (isEnd ? 1 : 0);
  }

  return {
    text,
    locate(range) {
      const start = findOrigin(range.start, false);
      return base.locate({ start, end: range.end > range.start ? findOrigin(range.end - 1, true) : start });
    },
  };
}

/** A text with `\n` for each CRLF and CR, so that nothing after this has to know of them. */
export function withLineFeeds(base: Prose): Prose {
  if (!base.text.includes('\r')) return base;
  const edits = Array.from(base.text.matchAll(/\r\n?/g), ({ 0: ending, index }) => ({
    start: index,
    end: index + ending.length,
    text: '\n',
  }));
  return rewrite(base, edits);
}

/** The same items, in order, with their ranges moved from a text to its source. */
export function locateAll<Item extends Range>(base: Prose, items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, ...base.locate(item) })).sort((a, b) => a.start - b.start);
}

/** The reverse of `locate`: the range of a prose's text that comes from a range of the source. */
export function toProse(prose: Prose, range: Range): Range {
  const locateUnit = (unit: number): Range => prose.locate({ start: unit, end: unit + 1 });
  const start = bisect(prose.text.length, (unit) => locateUnit(unit).end <= range.start);
  if (range.end <= range.start) return { start, end: start };
  return { start, end: bisect(prose.text.length, (unit) => locateUnit(unit).start < range.end) };
}
