import { type Edit, rewrite, verbatim } from '../prose.ts';
import type { Prose } from '../types.ts';

/** Blank lines before a line that isn't indented. Unless it is in code or a comment, such a line begins a new block. */
const BLOCK_BREAK = /\n\n+(?=\S)/g;

/** What may hide text, make a link or emphasize without asterisks, and what may end a comment or a fence that began in an earlier block. */
const SIGNIFICANT = /[`~<>[\]{}$\t]|\b_|_\b| {4}|:::/;

/**
 * A Markdown text with one letter in place of each run of plain blocks. It has the same code, tags and links as the
 * whole, and the parser's time goes by the length: most of a news article is plain.
 */
export function abridge(text: string): Prose {
  const edits: Edit[] = [];
  let start = 0;
  let run: Edit | undefined;
  for (const { 0: gap, index: end } of text.matchAll(BLOCK_BREAK)) {
    if (SIGNIFICANT.test(text.slice(start, end))) {
      run = undefined;
    } else if (run) {
      run.end = end;
    } else {
      run = { start, end, text: 'x' };
      edits.push(run);
    }
    start = end + gap.length;
  }
  return rewrite(verbatim(text), edits);
}
