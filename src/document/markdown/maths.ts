import type { Parents, Root } from 'mdast';
import type { MathNode } from 'satteri';
import { visit } from 'unist-util-visit';
import type { Range } from '../types.ts';
import { getRange, walk } from './nodes.ts';

const TEX = /\\[a-z]|[\^_]\{/i;
/** Without TeX around them, these mean prose: Japanese, Chinese or Korean writing, or the backtick of code. */
const WORDS = /[、。，`ぁ-ヺ\p{sc=Han}\p{sc=Hangul}]/u;
/** Beside TeX it takes the end of a clause to mean prose, and one in braces is the argument of `\text`. */
const CLAUSE_END = /[ぁ-ゖ][、。](?![^{}]{0,200}\})/;
const ESCAPE_OR_DOLLARS = /\\.|\$+/g;

/**
 * Whether a range that begins and ends with `$` or `$$` holds maths. Most sites have no maths plugin, and on those the
 * text between two prices or two shell variables is published like any other.
 */
export function isMaths(text: string, { start, end }: Range): boolean {
  const content = text.slice(start + 1, end - 1);
  const isSingle = !content.startsWith('$');
  // A price decides before TeX does, since a Windows path between two prices looks like a command.
  if (isSingle && /\d/.test(text.charAt(end))) return false;
  if (TEX.test(content)) return !CLAUSE_END.test(content);
  if (WORDS.test(content)) return false;
  // `$ x $` is padded on purpose. In `$HOME or $PATH`, the second dollar begins a word.
  return !isSingle || /^\s/.test(content) === /\s$/.test(content);
}

/** The `$$` blocks that hold prose. One that is never closed would take the rest of an article out of the check. */
export function findProseBlocks(tree: Root, text: string): MathNode[] {
  const blocks: MathNode[] = [];
  walk(tree, (node) => {
    if (node.type !== 'math') return;
    const range = getRange(node);
    const content = text.slice(range.start, range.end).replace(/^\$+/, '');
    if (content.includes('$$') ? !isMaths(text, range) : WORDS.test(content)) blocks.push(node);
  });
  return blocks;
}

/**
 * The maths within a paragraph, heading or cell. The parsers are not asked for this, because they would pair two prices,
 * and lose the links and code between them.
 */
export function findInlineMaths(block: Parents, text: string): Range[] {
  const whole = getRange(block);
  if (!text.slice(whole.start, whole.end).includes('$')) return [];
  const marks: Range[] = [];
  visit(block, 'text', (node) => {
    const { start, end } = getRange(node);
    for (const { 0: mark, index } of text.slice(start, end).matchAll(ESCAPE_OR_DOLLARS)) {
      if (mark === '$' || mark === '$$') marks.push({ start: start + index, end: start + index + mark.length });
    }
  });

  const maths: Range[] = [];
  /** The last `$` and the last `$$` that may yet open maths, by their lengths. */
  const openers = new Map<number, number>();
  for (const { start, end } of marks) {
    const opener = openers.get(end - start);
    if (opener !== undefined && isMaths(text, { start: opener, end })) {
      maths.push({ start: opener, end });
      openers.clear();
    } else {
      openers.set(end - start, start);
    }
  }
  return maths;
}
