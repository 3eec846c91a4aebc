/** Binary search: how many of `length` sorted items come first, where `isBefore` holds for those and for no others. */
export function bisect(length: number, isBefore: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the last number in an ascending list that is at most `value`, or -1. */
export function lastAtMost(ascending: ArrayLike<number>, value: number): number {
  // Every position in every document goes through this, and `bisect` with a callback takes twice as long.
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The source of a pattern that matches a text as it is written. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** What a sticky pattern matches at an offset, or the next match of a global one. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Where that match would end, or -1. It allocates nothing, which matters once a line. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Whether a sticky pattern matches at `index`. */
export function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  return endOfMatch(pattern, text, index) >= 0;
}

/** Where the line that holds an offset ends, before its `\n`. */
export function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
