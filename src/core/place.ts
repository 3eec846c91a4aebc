import { indexLines, sliceContext } from '../document/position.ts';
import type { Range } from '../document/types.ts';
import type { Place } from './finding.ts';

/** Returns a function that gives the lines, columns and text of any range of one source. */
export function makePlacer(source: string): (range: Range) => Place {
  const findPosition = indexLines(source);
  return (range) => {
    const start = findPosition(range.start);
    const end = findPosition(range.end);
    return {
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      text: source.slice(range.start, range.end),
      context: sliceContext(source, range),
    };
  };
}
