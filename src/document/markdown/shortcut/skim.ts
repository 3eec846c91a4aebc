import { endOfMatch } from '../../../platform/search.ts';
import type { Dialect } from '../dialect.ts';
import { outlineOf } from './blocks.ts';
import { InlineReader, MARK } from './inlines.ts';
import type { Outline } from './outline.ts';
import { cellsOf } from './tables.ts';

/**
 * Finds the spans of a text about a hundred times as fast as mdast, and without loading it. It knows only the forms
 * that people commonly write. Wherever it meets another, it says so, and its spans there are a best guess.
 */
export function skim(text: string, dialect: Dialect): Outline {
  const outline = outlineOf(text, dialect);
  const jsx = dialect === 'mdx';
  /** Most runs hold no mark at all, and one search passes over many of them. */
  let afterMark = 0;
  for (const run of outline.runs) {
    if (afterMark <= run.start) afterMark = endOfMatch(MARK, text, run.start);
    if (afterMark < 0) break;
    if (afterMark > run.end) continue;
    for (const { start, end } of run.row ? cellsOf(text, run) : [run]) {
      const reader = new InlineReader(text.slice(start, end), start, outline, { quoted: run.quoted, jsx });
      if (!reader.read()) outline.doubts.push(start);
    }
  }
  outline.spans.sort((a, b) => a.start - b.start);
  return outline;
}
