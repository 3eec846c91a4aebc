import { lastAtMost } from '../platform/search.ts';
import type { Fault, Position, Range } from './types.ts';

/** UTF-16 units of context on each side: enough to know the sentence again, and short enough to print. */
const CONTEXT_LENGTH = 60;

/** Turns offsets into lines and columns. The lines are found on the first call. */
export function indexLines(source: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= findLineStarts(source);
    const index = lastAtMost(starts, offset);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}

/** Turns lines and columns into offsets. */
export function indexOffsets(source: string): (position: Position) => number {
  const starts = findLineStarts(source);
  return ({ line, column }) => (starts[line - 1] ?? source.length) + column - 1;
}

function findLineStarts(source: string): number[] {
  const starts = [0];
  const ending = /\r\n?|\n/g;
  while (ending.test(source)) starts.push(ending.lastIndex);
  return starts;
}

/** The rest of the line on each side of a range, with `…` where it is cut short. */
export function sliceContext(source: string, { start, end }: Range): { before: string; after: string } {
  // One unit more than is shown tells whether the line goes on.
  const left = source.slice(Math.max(0, start - CONTEXT_LENGTH - 1), start);
  const right = source.slice(end, end + CONTEXT_LENGTH + 1);
  const before = left.slice(Math.max(left.lastIndexOf('\n'), left.lastIndexOf('\r')) + 1);
  const after = right.slice(0, right.search(/[\r\n]|$/));
  return {
    before: before.length > CONTEXT_LENGTH ? `…${before.slice(1).replace(/^[\uDC00-\uDFFF]/, '')}` : before,
    after: after.length > CONTEXT_LENGTH ? `${after.slice(0, -1).replace(/[\uD800-\uDBFF]$/, '')}…` : after,
  };
}

/** A fault that marks one character. A parser that ran out of text points past it, so that means the last one. */
export function makeFault(text: string, offset: number, message: string): Fault {
  const start = Math.max(0, Math.min(offset, text.trimEnd().length - 1));
  const character = /^./u.exec(text.slice(start, start + 2))?.[0] ?? '';
  return { start, end: start + character.length, message };
}
