import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skim } from '../../../src/document/markdown/shortcut/skim.ts';
import { findSpans } from '../../../src/document/markdown/spans.ts';
import { parseSpans } from '../../../src/document/markdown/tree.ts';
import type { Span } from '../../../src/document/markup/span.ts';
import { arbitraryMarkdown } from './arbitrary-markdown.ts';

/** Where mdast departs from CommonMark, in texts too rare for the generator to find every time. */
const QUIRKS = ['1.   a\n\n    b\n    c', '[^n]:[^n]:```\n    a', 'a\nimport \n|-', '- a\n<A\n/>'];

function outcomeOf(read: () => Span[]): Span[] | string {
  try {
    return read();
  } catch (error) {
    return String(error);
  }
}

test.each(['markdown', 'mdx', 'markdoc'] as const)('the shortcut equals the full parse of %s', (dialect) => {
  const property = fc.property(arbitraryMarkdown(dialect), (text) => {
    expect(outcomeOf(() => findSpans(text, dialect).spans)).toEqual(outcomeOf(() => parseSpans(text, dialect)));
  });
  fc.assert(property, { seed: 1, numRuns: 2_000, examples: QUIRKS.map((text): [string] => [text]) });
});

const POST = `# 題

\`code\` と [文](https://example.com/a_(b) "題") と [参照][a] と注[^1]、$5 と $x$。

1. 手順

   \`\`\`sh
   npm test
   \`\`\`
   - 入れ子

> 引用の <kbd>A</kbd>

| a | b |
|---|---|
| \`c\` | d |

[a]: https://example.com
[^1]: 注
`;

test.each([
  ['markdown', `${POST}\n<details>\n<summary>題</summary>\n\n文\n\n</details>\n`],
  ['mdx', `import { A } from 'a';\n\n<A b={['c']}\n  d="e">\n{/* 注 */}\n\n${POST}\n</A>\n`],
] as const)('ordinary %s needs no parser', (dialect, text) => {
  expect(skim(text, dialect)).toMatchObject({ certain: true, doubts: [], spans: parseSpans(text, dialect) });
});
