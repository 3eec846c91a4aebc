import { endOfMatch, matchAt } from '../../../platform/search.ts';
import type { Range } from '../../types.ts';

/** The block that the next line may go on with. Its range has no blanks around it. */
export type Leaf = Range &
  (
    | { kind: 'paragraph'; lastLine: number /** Its last line is lazy or indented. */; astray: boolean }
    | { kind: 'fence'; fence: string }
    | { kind: 'html'; closer: RegExp | undefined }
    | { kind: 'indented' | 'table' }
  );

/** Blanks are compared as numbers, since taking a kana out of a text as a string allocates. */
export const [SPACE, TAB, LINE_FEED] = [0x20, 0x09, 0x0a];

/** The hashes of a heading. */
export const HEADING = /#{1,6}(?![^ \t\n])/y;

/** The line that makes a heading of the paragraph above it. */
export const UNDERLINE = /(?:=+|-+)[ \t]*(?![^\n])/y;

const OPENING_FENCE = /`{3,}(?=[^`\n]*(?![^\n]))|~{3,}|\${2,}(?=[^$\n]*(?![^\n]))/y;
const CLOSING_FENCE = /(?:`+|~+|\$+)[ \t]*(?![^\n])/y;

/** The fence that opens a block of code or maths at an offset. */
export function fenceAt(text: string, offset: number): string | undefined {
  return matchAt(OPENING_FENCE, text, offset)?.[0];
}

/** Whether the rest of a line closes a fence. */
export function closesFence(text: string, offset: number, fence: string): boolean {
  return text.startsWith(fence, offset) && endOfMatch(CLOSING_FENCE, text, offset) >= 0;
}

/** Where a line ends once its trailing blanks are left off. */
export function trimmedEnd(text: string, lineEnd: number): number {
  let end = lineEnd;
  while (text.charCodeAt(end - 1) === SPACE || text.charCodeAt(end - 1) === TAB) end--;
  return end;
}
