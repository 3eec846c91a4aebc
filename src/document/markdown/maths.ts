import type { Parents } from 'mdast';
import type { MathNode } from 'satteri';
import { visit } from 'unist-util-visit';
import type { Range } from '../types.ts';
import { getRange } from './nodes.ts';

const TEX = /\\[a-z]|[\^_]\{/i;
const SENTENCE = /[ぁ-ゖ、。，`]/;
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
  if (TEX.test(content)) return true;
  if (SENTENCE.test(content)) return false;
  // `$ x $` is padded on purpose. In `$HOME or $PATH`, the second dollar begins a word.
  return !isSingle || /^\s/.test(content) === /\s$/.test(content);
}

/** Whether a `$$` block holds a sentence and is never closed. Hiding it would take the rest of an article out of the check. */
export function holdsProse(node: MathNode, text: string): boolean {
  const { start, end } = getRange(node);
  const content = text.slice(start, end).replace(/^\$+/, '');
  return !content.includes('$$') && SENTENCE.test(content);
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
