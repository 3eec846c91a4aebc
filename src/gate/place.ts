import { contextOf, positionsIn } from '../document/position.ts';
import type { Range } from '../document/types.ts';
import type { Finding } from './finding.ts';

/** The part of a finding that says where in a file it is. */
export type Place = Pick<Finding, 'line' | 'column' | 'endLine' | 'endColumn' | 'text' | 'context'>;

/** The place of a finding about a file as a whole. */
export const WHOLE_FILE: Place = { line: 1, column: 1, endLine: 1, endColumn: 1, text: '' };

/** Turns ranges of one source into places. */
export function placesIn(source: string): (range: Range) => Place {
  const positionAt = positionsIn(source);
  return (range) => {
    const start = positionAt(range.start);
    const end = positionAt(range.end);
    return {
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      text: source.slice(range.start, range.end),
      context: contextOf(source, range),
    };
  };
}

/** The same at a fraction of the cost, for places of which only the text will be read. */
export function textsIn(source: string): (range: Range) => Place {
  return ({ start, end }) => ({ line: 1, column: 1, endLine: 1, endColumn: 1, text: source.slice(start, end) });
}
