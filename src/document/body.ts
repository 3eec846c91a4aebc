import { readComments } from './comments.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { StructureReader } from './markdown/structure.ts';
import { readTree } from './markdown/tree.ts';
import { findLanguageRanges } from './markup/lang.ts';
import { findComments, findVisibleText } from './markup/markup.ts';
import { locateAll } from './prose.ts';
import type { Body, Dialect, Prose } from './types.ts';

/** Reads a body of Markdown, MDX or Markdoc, with one parse and one walk of its tree. */
export function readBody(base: Prose, dialect: Dialect): Body {
  const { text } = base;
  const { tree, plugins, proseBlocks, fault } = parseMarkdown(text, dialect);
  const reader = new StructureReader(base);
  const markup = readTree(tree, text, plugins, (node, parent) => reader.addNode(node, parent));
  const ignored = readComments(text, findComments(markup));
  return {
    body: findVisibleText(base, markup),
    structure: reader.finish(proseBlocks, markup.elements),
    exemptions: locateAll(base, [...ignored.exemptions, ...findLanguageRanges(markup.elements)]),
    faults: locateAll(base, fault ? [fault, ...ignored.faults] : ignored.faults),
  };
}
