import { sliceBody } from '../../core/joined-document.ts';
import type { DocumentContext } from '../../core/rule.ts';
import { findEnclosing } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { matchAt, matchesAt } from '../../platform/search.ts';
import { precedesBlankLine } from './lines.ts';

/** A line that begins with backticks, tildes or dollars. The range runs from those to the line's end. */
export interface FenceLine extends Range {
  fence: string;
  /** What follows the fence, such as a language's name. */
  info: string;
  /** How many characters of indentation and of list or quotation marks come before the fence. */
  column: number;
}

/** A guess at a body's fenced blocks, which decides whether the body is worth a parse. It never makes a finding. */
export interface Skim {
  blocks: Range[];
  /** Every block ends where its writer would expect, so none can have swallowed anything. */
  isRegular: boolean;
}

/** The fence comes first in the pattern, since a search for it is several times faster than one for each line's start. */
const FENCE_LINE = /(?:```|~~~|\$\$)(?<=^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(?:```|~~~|\$\$)).*/gm;

/** Backticks or dollars that come again on their line are inline code or maths. */
const FENCE = /^(?:`+(?=[^`]*$)|~+|\$+(?=[^$]*$))/;

/** A fence straight under a tag belongs to the HTML, and opens nothing. */
const AFTER_TAG = /(?<=[^-]>\r?\n[ \t]*)/y;
const BLANK_LINE = /\n[ \t>]*\r?\n/;

/** A longer line is left to the parser, which keeps the work on each offset small. */
const MAX_LINE = 1000;

/** Lists the lines of a range that could open or close a block. */
export function listFenceLines(source: string, { start, end }: Range): FenceLine[] {
  const lines: FenceLine[] = [];
  const text = source.slice(start, end);
  for (let match = matchAt(FENCE_LINE, text, 0); match; match = FENCE_LINE.exec(text)) {
    const { 0: line, 1: prefix = '', index } = match;
    const fence = FENCE.exec(line)?.[0];
    if (!fence) continue;
    const info = line.slice(fence.length).trim();
    lines.push({
      start: start + index,
      end: start + index + line.trimEnd().length,
      fence,
      info,
      column: prefix.length,
    });
  }
  return lines;
}

/** Pairs the fences of a body from the top, with no regard for lists, quotations or HTML. */
export function skimFences({ document }: DocumentContext): Skim {
  const { source, bodyStart } = document;
  const blocks: Range[] = [];
  let isRegular = true;
  let opener: FenceLine | undefined;
  for (const line of listFenceLines(source, { start: bodyStart, end: bodyStart + sliceBody(document).length })) {
    if (!opener) {
      opener = line;
    } else if (line.fence.startsWith(opener.fence)) {
      isRegular &&= !line.info && isRegularBlock(source, opener, line);
      blocks.push({ start: opener.start, end: line.end });
      opener = undefined;
    }
  }
  return { blocks, isRegular: isRegular && !opener };
}

function isRegularBlock(source: string, opener: FenceLine, closer: FenceLine): boolean {
  const content = source.slice(opener.end, closer.start);
  if (closer.column !== opener.column) return false;
  // Maths has no blank lines, and no `$$` at the end of a line.
  if (opener.fence.startsWith('$')) return !BLANK_LINE.test(content) && !content.includes('$$');
  // A blank line follows a fence that was meant to close a block.
  if (!opener.info && precedesBlankLine(source, opener.end)) return false;
  if (matchesAt(AFTER_TAG, source, opener.start) && BLANK_LINE.test(content)) return false;
  // A line that is indented less than the fence ends a list item, and the block with it.
  return opener.column === 0 || !new RegExp(String.raw`\n[ \t>]{0,${opener.column - 1}}[^\s>]`).test(content);
}

/** Whether an offset of the body is plainly in a code block or in inline code, going by the source alone. */
export function isPlainlyCode(context: DocumentContext, offset: number): boolean {
  const { blocks, isRegular } = context.once(skimFences);
  if (isRegular && findEnclosing(blocks, offset)) return true;
  const { source } = context.document;
  const [before, after] = [
    source.slice(Math.max(0, offset - MAX_LINE), offset),
    source.slice(offset, offset + MAX_LINE),
  ];
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const backticks = line.split('`').length - 1;
  return line.length < MAX_LINE && backticks % 2 === 1 && !line.includes('``') && /^[^`\n]*`/.test(after);
}
