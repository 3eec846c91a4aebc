import type { Fault } from './types.ts';

/** A fault that marks one character. A parser that ran out of text points past it, so that means the last one. */
export function faultAt(text: string, offset: number, message: string): Fault {
  const start = Math.max(0, Math.min(offset, text.trimEnd().length - 1));
  const character = /^./u.exec(text.slice(start, start + 2))?.[0] ?? '';
  return { start, end: start + character.length, message };
}
