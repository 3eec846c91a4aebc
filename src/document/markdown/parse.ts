import type { Root } from 'mdast';
import type { Features, MathNode } from 'satteri';
import { errorMessage } from '../../platform/errors.ts';
import { lazy } from '../../platform/lazy.ts';
import { matchAt } from '../../platform/search.ts';
import { indexOffsets, makeFault } from '../position.ts';
import { rewrite, verbatim } from '../prose.ts';
import type { Dialect, Fault, Range } from '../types.ts';
import { findProseBlocks } from './maths.ts';
import { getRange } from './nodes.ts';
import { findPluginSyntax, type PluginSyntax } from './plugins.ts';

/** Astro 7's own parser. It is native code, so the refinement must not import this module. */
const satteri = lazy<typeof import('satteri')>('satteri');

/** A parsed body. All offsets are those of the text that was given. */
export interface Parsed {
  tree: Root;
  plugins: PluginSyntax[];
  /** The `$$` blocks that hold prose. In `tree` they are paragraphs. */
  proseBlocks: MathNode[];
  /** Why MDX is invalid. `tree` then has it as Markdown. */
  fault?: Fault;
}

/** `$$` is maths, and `$` is left to `findInlineMaths`. */
const DISPLAY_MATHS: Features['math'] = { singleDollarTextMath: false };

const STATEMENT = /(?:import|export) /y;

/** satteri's errors read `3:5: The problem (1:1) (rule-name)`, and count from the end of the front matter. */
const MDX_ERROR = /^(?:(\d+):(\d+)\S*: )?(.*?)(?: \([\w-]+:[\w-]+\))?$/s;

/** No plugin mends these. Anything else may be syntax that the site adds, and must not fail a build that Astro passes. */
const UNBALANCED_TAGS = /closing (?:tag|slash)/i;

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
  if (dialect === 'mdx') return parseMdx(text);
  const features = { frontmatter: false, math: DISPLAY_MATHS };
  return { tree: satteri().markdownToMdast(dialect === 'markdoc' ? unindent(text) : text, { features }) as Root };
}

function parseMdx(text: string): Pick<Parsed, 'tree' | 'fault'> {
  const { mdxToMdast } = satteri();
  const errors: unknown[] = [];
  // `$a<b$` is valid on a site with a maths plugin, and `<b>$$a</b>$$` on a site without one.
  for (const math of text.includes('$') ? [DISPLAY_MATHS, true, false] : [false]) {
    try {
      return { tree: mdxToMdast(text, { features: { frontmatter: false, math } }) as Root };
    } catch (error) {
      errors.push(error);
    }
  }
  // As Markdown, its tags are HTML. Its imports and exports would be paragraphs of English.
  const { tree } = parseDialect(text, 'markdoc');
  tree.children = tree.children.map((node) => {
    const isStatement = node.type === 'paragraph' && matchAt(STATEMENT, text, getRange(node).start);
    return isStatement ? { type: 'mdxjsEsm', value: '', position: node.position } : node;
  });
  return { tree, fault: describeMdxError(errors[0], text) };
}

function describeMdxError(error: unknown, text: string): Fault {
  const [, line = 1, column = 1, reason = ''] = MDX_ERROR.exec(errorMessage(error)) ?? [];
  const problem = reason.replace(/ \(\d+:\d+(?:-\d+:\d+)?\)/g, '');
  const isDoubtful = !UNBALANCED_TAGS.test(problem);
  const subject = isDoubtful ? 'Unless a plugin reads it, this' : 'This';
  const message = `${subject} is not valid MDX: ${problem}. Correct it; a literal { or < is written \\{ or \\<.`;
  const offset = indexOffsets(text)({ line: Number(line), column: Number(column) });
  return { ...makeFault(text, offset, message), isDoubtful };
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
