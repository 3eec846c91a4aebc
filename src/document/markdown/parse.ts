import type { Root } from 'mdast';
import type { MathNode } from 'satteri';
import { matchAt } from '../../platform/search.ts';
import { rewrite, verbatim } from '../prose.ts';
import type { Dialect, Fault, Range } from '../types.ts';
import { findProseBlocks } from './maths.ts';
import { getRange } from './nodes.ts';
import { findPluginSyntax, type PluginSyntax } from './plugins.ts';
import { parseCommonMark, parseMdx } from './satteri.ts';

/** A parsed body. All offsets are those of the text that was given. */
export interface Parsed {
  tree: Root;
  plugins: PluginSyntax[];
  /** The `$$` blocks that hold prose. In `tree` they are paragraphs. */
  proseBlocks: MathNode[];
  /** Why the text could not be parsed. `tree` then has MDX as Markdown, and Markdown as nothing. */
  fault?: Fault;
}

const STATEMENT = /(?:import|export) /y;

/** Parses a body. */
export function parseMarkdown(text: string, dialect: Dialect): Parsed {
  const plugins = findPluginSyntax(text, dialect);
  // Astro trims an entry's body, so its first paragraph is never indented code.
  const trimmed = text.replace(/^\s+/, (blanks) => '\n'.repeat(blanks.length));
  const masked = mask(trimmed, plugins);
  const first = parseDialect(masked, dialect);
  const proseBlocks = text.includes('$$') ? findProseBlocks(first.tree, text) : [];
  if (proseBlocks.length === 0) return { ...first, plugins, proseBlocks };

  const dollars = proseBlocks.flatMap((block) => findDollars(block, text));
  const second = parseDialect(mask(masked, dollars), dialect);
  // MDX that parses with those blocks as maths is not known to be invalid.
  return { tree: second.tree, fault: first.fault, plugins, proseBlocks };
}

function parseDialect(text: string, dialect: Dialect): Pick<Parsed, 'tree' | 'fault'> {
  const { tree, fault } =
    dialect === 'mdx' ? parseMdx(text) : parseCommonMark(dialect === 'markdoc' ? unindent(text) : text);
  return { tree: tree ?? (dialect === 'mdx' ? parseInvalidMdx(text) : { type: 'root', children: [] }), fault };
}

/** As Markdown, its tags are HTML. Its imports and exports would be paragraphs of English. */
function parseInvalidMdx(text: string): Root {
  const { tree } = parseDialect(text, 'markdoc');
  tree.children = tree.children.map((node) => {
    const isStatement = node.type === 'paragraph' && matchAt(STATEMENT, text, getRange(node).start);
    return isStatement ? { type: 'mdxjsEsm', value: '', position: node.position } : node;
  });
  return tree;
}

/** The text with letters in place of some ranges, so that the parser takes them for words. */
function mask(text: string, ranges: readonly Range[]): string {
  const edits = ranges.map(({ start, end }) => ({ start, end, text: 'x'.repeat(end - start) }));
  return rewrite(verbatim(text), edits).text;
}

function findDollars(block: MathNode, text: string): Range[] {
  const { start, end } = getRange(block);
  return Array.from(text.slice(start, end).matchAll(/\${2,}/g), ({ 0: dollars, index }) => ({
    start: start + index,
    end: start + index + dollars.length,
  }));
}

/** Moves each line's indentation to the end of the line before. Nothing is then indented code, and no word moves. */
function unindent(text: string): string {
  return text.replace(/\n([ \t]+)/g, '$1\n');
}
