import { endOfMatch } from '../../../platform/search.ts';
import type { Range } from '../../types.ts';

/** The row under a table's head. A line of dashes alone is not one, and has to be ruled out first. */
export const DELIMITER_ROW = /\|?[ \t]*:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?(?![^\n])/y;

/** A pipe divides cells even inside code, unless it is escaped. */
const CELL = /[^\\|]*(?:\\[\\|]?[^\\|]*)*/y;

/** The cells of a row, which has no blanks around it. */
export function cellsOf(text: string, { start, end }: Range): Range[] {
  const row = text.slice(start, end);
  const cells: Range[] = [];
  for (let at = row.startsWith('|') ? 1 : 0; at < row.length; ) {
    const cellEnd = endOfMatch(CELL, row, at);
    cells.push({ start: start + at, end: start + cellEnd });
    at = cellEnd + 1;
  }
  return cells;
}
