import fc from 'fast-check';
import type { Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { mdxToMdast } from 'satteri';
import { expect, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import { parseMarkdown } from '../../../src/document/markdown/parse.ts';
import { readStructure } from '../../../src/document/markdown/structure.ts';
import { readTree } from '../../../src/document/markdown/tree.ts';
import { findVisibleText } from '../../../src/document/markup/markup.ts';
import { verbatim } from '../../../src/document/prose.ts';
import { arbitraryArticle, arbitraryMarkdown } from './arbitrary-markdown.ts';

/** The tree of the parser that we don't use for a dialect: remark's for Markdown, and satteri's for MDX. */
function parseWithOracle(text: string, isMdx: boolean): Root {
  const maths = { singleDollarTextMath: false };
  if (isMdx) return mdxToMdast(text, { features: { frontmatter: false, math: maths } });
  return fromMarkdown(text, {
    extensions: [gfm(), math(maths)],
    mdastExtensions: [gfmFromMarkdown(), mathFromMarkdown()],
  });
}

/** The words of the prose, with their offsets. The parsers differ on which node a blank or a `>` belongs to. */
function listWords(tree: Root, text: string): string[] {
  const prose = findVisibleText(verbatim(text), readTree(tree, text));
  return Array.from(prose.text.matchAll(/[\p{L}\d]+/gu), ({ 0: word, index }) => {
    return `${word}@${prose.locate({ start: index, end: index + 1 }).start}`;
  });
}

test.each(['markdown', 'mdx'] as const)('in %s, skipping the parse of a plain text changes nothing', (dialect) => {
  const line = arbitraryMarkdown(dialect).map((text) => text.split('\n', 2).join('\n'));
  const property = fc.property(line, (text) => {
    const { tree, plugins } = parseMarkdown(text, dialect);
    const parsed = findVisibleText(verbatim(text), readTree(tree, text, plugins));
    expect(readDocument(text, dialect, { isBodyOnly: true }).body.text).toBe(parsed.text);
  });
  // Invalid MDX may take a child process to read.
  fc.assert(property, { seed: 1, numRuns: dialect === 'mdx' ? 300 : 1_000 });
});

// On broken markup the two disagree about once in a hundred texts, and either may be the one that a site uses.
test.each(['markdown', 'mdx'] as const)('satteri and mdast-util-from-markdown agree on %s', (dialect) => {
  const property = fc.property(arbitraryArticle(dialect), (text) => {
    const parsed = parseMarkdown(text, dialect);
    const tree = parseWithOracle(text, dialect === 'mdx');
    expect(parsed.fault).toBeUndefined();
    expect(listWords(parsed.tree, text)).toEqual(listWords(tree, text));
    // In MDX, satteri sometimes lets a text node run on over the expression that follows it.
    const [actual, expected] = [parsed, { ...parsed, tree }].map((each) => ({
      ...readStructure(each, [], verbatim(text)),
      ...(dialect === 'mdx' && { texts: [] }),
    }));
    expect(actual).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an abridged text has the prose and the links of the whole', () => {
  const plain = fc.constantFrom('文です。', '- 項目\n- 項目', '# 題', '1. 一\n\n2. 二', '**太字**', '| a |\n|-|', '');
  const text = fc.array(fc.oneof(plain, plain, arbitraryMarkdown('markdown')), { maxLength: 7 });
  const property = fc.property(text, (blocks) => {
    const [abridged, whole] = [0, 1].map(() => readDocument(blocks.join('\n\n'), 'markdown', { isBodyOnly: true }));
    const { links } = whole.structure;
    expect([abridged.body.text, abridged.inlines.links]).toEqual([whole.body.text, links]);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});
