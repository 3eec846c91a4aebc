import type { Code, Nodes, Parents } from 'mdast';
import type { MathNode } from 'satteri';
import { endOfLine, matchAt } from '../../platform/search.ts';
import { makeStructure } from '../blank.ts';
import { holdsCode } from '../identifiers.ts';
import type { Element } from '../markup/markup.ts';
import { listTokens } from '../markup/script.ts';
import type { CodeBlock, Prose, Range, Structure } from '../types.ts';
import { findLabel, getChildrenRange, getRange, getTrimmedRange, walk } from './nodes.ts';
import type { Parsed } from './parse.ts';

const FENCE = /`{3,}|~{3,}|\${2,}/y;
const ALERT = /\[!([a-z]+)\]/iy;

const EMPHASIS_ELEMENT = /^(?:b|strong|em|i|mark|u|s|del|ins)$/;
const QUOTING_ELEMENT = /^(?:q|cite)$|quote|tweet|console|terminal/i;

const PARENTS: Partial<Record<Parents['type'], Structure['paragraphs'][number]['parent']>> = {
  root: 'root',
  blockquote: 'quotation',
  listItem: 'listItem',
  footnoteDefinition: 'footnote',
};

/** The nodes that make links and emphasis. */
export const INLINE_NODES = new Set(['link', 'linkReference', 'emphasis', 'strong', 'delete']);

/** Lists the parts of a parsed body, or those of `only` some types of node. `base` is the text that was parsed. */
export function readStructure(
  { tree, proseBlocks }: Parsed,
  elements: readonly Element[],
  base: Prose,
  only?: Set<string>,
): Structure {
  const structure = makeStructure();
  const urls = new Map<string, string>();
  if (base.text.includes(']:'))
    walk(
      tree,
      (node) => node.type === 'definition' && !urls.has(node.identifier) && urls.set(node.identifier, node.url),
    );
  walk(tree, (node, parent) => (only?.has(node.type) ?? true) && addNode(structure, node, parent, base.text, urls));
  for (const block of proseBlocks) addNode(structure, block, tree, base.text, urls);
  for (const element of elements) addElement(structure, element, base.text);

  for (const parts of Object.values(structure) as (Range & { content?: Range })[][]) {
    parts.sort((a, b) => a.start - b.start || b.end - a.end);
    for (const part of parts) {
      Object.assign(part, base.locate(part));
      if (part.content) part.content = base.locate(part.content);
    }
  }
  return structure;
}

function addNode(structure: Structure, node: Nodes, parent: Parents, text: string, urls: Map<string, string>): void {
  const { start, end } = getRange(node);
  switch (node.type) {
    case 'text':
      structure.texts.push({ start, end });
      break;
    case 'paragraph':
      // MDX makes no paragraph of a line that holds only elements, such as `<Note>…</Note>`.
      if (node.children[0]?.type.startsWith('mdx') && node.children.every(isJsxOrBlank)) break;
      structure.paragraphs.push({ start, end, parent: PARENTS[parent.type] ?? 'other' });
      break;
    case 'heading':
      structure.headings.push({
        start,
        end,
        content: getChildrenRange(node) ?? { start: end, end },
        depth: node.depth,
      });
      break;
    case 'blockquote': {
      const alert = matchAt(ALERT, text, getChildrenRange(node)?.start ?? start)?.[1]?.toLowerCase();
      structure.quotations.push({ start, end, alert });
      break;
    }
    case 'listItem':
      structure.listItems.push(getTrimmedRange(node, text));
      break;
    case 'tableCell':
      structure.tableCells.push(getChildrenRange(node) ?? { start, end: start });
      break;
    case 'code':
      structure.codeBlocks.push({
        ...measureBlock(node, text),
        language: node.lang ?? undefined,
        meta: node.meta ?? undefined,
      });
      break;
    case 'math':
      structure.mathBlocks.push(measureBlock(node, text));
      break;
    case 'inlineCode':
      structure.inlineCode.push({ start, end });
      break;
    case 'emphasis':
    case 'strong':
    case 'delete':
      structure.emphases.push({ start, end, content: getChildrenRange(node) ?? { start, end }, kind: node.type });
      break;
    case 'link':
    case 'linkReference':
    case 'image':
    case 'imageReference': {
      const content = findLabel(node, text);
      const url = 'referenceType' in node ? (urls.get(node.identifier) ?? '') : node.url;
      if (content) ('children' in node ? structure.links : structure.images).push({ start, end, content, url });
      break;
    }
    case 'mdxjsEsm':
      for (const found of findImports(text, { start, end })) structure.imports.push(found);
      break;
  }
}

function isJsxOrBlank(node: Nodes): boolean {
  return node.type === 'text' ? node.value.trim() === '' : node.type.startsWith('mdx');
}

function addElement(structure: Structure, { name, href, start, end }: Element, text: string): void {
  if (QUOTING_ELEMENT.test(name)) structure.quotations.push({ start, end });
  if (holdsCode(name)) structure.inlineCode.push({ start, end });
  if (name !== 'a' && !EMPHASIS_ELEMENT.test(name)) return;
  const source = text.slice(start, end);
  const content = { start: start + source.indexOf('>') + 1, end: start + source.lastIndexOf('</') };
  if (content.start <= start || content.start > content.end) return;
  if (name !== 'a') structure.emphases.push({ start, end, content, kind: 'element' });
  else if (href) structure.links.push({ start, end, content, url: href });
}

/** The tree doesn't say how a block of code or maths is fenced, nor whether the fence is closed. */
function measureBlock(node: Code | MathNode, text: string): CodeBlock {
  const { start, end } = getTrimmedRange(node, text);
  const fence = matchAt(FENCE, text, getRange(node).start)?.[0];
  if (!fence) return { start, end, content: { start, end }, isClosed: true };

  const source = text.slice(start, end);
  const lastLineStart = source.lastIndexOf('\n') + 1;
  // A last line of backticks that is indented too far is code, and so is counted in the node's value.
  const isClosed = source.includes(fence, lastLineStart) && countLines(source) > 1 + countLines(node.value.trimEnd());
  const contentStart = Math.min(endOfLine(text, start) + 1, end);
  const contentEnd = isClosed ? Math.max(contentStart, start + lastLineStart - 1) : end;
  return { start, end, content: { start: contentStart, end: contentEnd }, fence, isClosed };
}

function countLines(text: string): number {
  return text === '' ? 0 : text.split('\n').length;
}

/** Finds the strings in `import 'a'`, `… from 'a'` and `import('a')`. */
function findImports(text: string, statements: Range): Structure['imports'] {
  const tokens = listTokens(text, statements).filter(({ value }) => value !== '(');
  return tokens
    .filter(({ type }, index) => type === 'StringLiteral' && /^(?:import|from)$/.test(tokens[index - 1]?.value ?? ''))
    .map(({ start, end, value }) => ({ start, end, specifier: value.slice(1, -1) }));
}
