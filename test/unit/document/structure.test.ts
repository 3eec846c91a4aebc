import { expect, test } from 'vitest';
import { amendDocument } from '../../../src/document/blank.ts';
import { readDocument } from '../../../src/document/document.ts';
import { toProse } from '../../../src/document/prose.ts';
import { findEnclosing } from '../../../src/document/ranges.ts';
import type { Format, Range, Structure } from '../../../src/document/types.ts';

/** One list of a body's structure, with source text in place of offsets. */
function listParts(body: string, name: keyof Structure, format: Format = 'markdown'): object[] {
  const { source, structure } = readDocument(`---\r\na: 1\r\n---\r\n${body}`, format);
  return structure[name].map(({ start, end, content, ...rest }: Range & { content?: Range }) => ({
    text: source.slice(start, end),
    content: content && source.slice(content.start, content.end),
    ...rest,
  }));
}

test.each<[keyof Structure, string, ...object[]]>([
  [
    'headings',
    '## 題 ##\n\n二\n==',
    { text: '## 題 ##', content: '題', depth: 2 },
    { text: '二\n==', content: '二', depth: 1 },
  ],
  ['paragraphs', '一\n\n> - 二', { text: '一', parent: 'root' }, { text: '二', parent: 'listItem' }],
  ['quotations', '> [!NOTE]\n> > 一', { text: '> [!NOTE]\n> > 一', alert: 'note' }, { text: '> 一' }],
  [
    'quotations',
    '<blockquote>\n\n> 一\n\n</blockquote>',
    { text: '<blockquote>\n\n> 一\n\n</blockquote>' },
    { text: '> 一' },
  ],
  ['inlineCode', '<code>a</code>', { text: '<code>a</code>' }],
  ['paragraphs', '[^a]: 一', { text: '一', parent: 'footnote' }],
  ['emphases', '一<b>二</b><i/>', { text: '<b>二</b>', content: '二', kind: 'element' }],
  ['links', '<a href="/u">一</a>', { text: '<a href="/u">一</a>', content: '一', url: '/u' }],
  ['listItems', '- 一\n\n- 二\n', { text: '- 一' }, { text: '- 二' }],
  ['tableCells', '| 一 | |\n|-|-|', { text: '一' }, { text: '' }],
  ['inlineCode', '一 `a`', { text: '`a`' }],
  [
    'emphases',
    '**一*二***',
    { text: '**一*二***', content: '一*二*', kind: 'strong' },
    { text: '*二*', content: '二', kind: 'emphasis' },
  ],
  ['texts', 'は**21%**です`a`', { text: 'は**21%**です' }],
  ['links', '[一][A] https://a.example\n\n[a]: /u\n[a]: /v', { text: '[一][A]', content: '一', url: '/u' }],
  [
    'images',
    '![一](<a (1).png> "題")![b]\n\n[b]: ./b.png',
    { text: '![一](<a (1).png> "題")', content: '一', url: 'a (1).png' },
    { text: '![b]', content: 'b', url: './b.png' },
  ],
])('%s', (name, body, ...parts) => {
  expect(listParts(body, name)).toEqual(parts);
});

test.each([
  ['```js a=1\r\nb\r\n```', { fence: '```', language: 'js', meta: 'a=1', content: 'b', isClosed: true }],
  ['> ~~~~\n> ~~~~', { fence: '~~~~', content: '', isClosed: true }],
  ['  ```\n  a\n  ```', { fence: '```', content: '  a', isClosed: true }],
  ['````\na\n```\n', { fence: '````', content: 'a\n```', isClosed: false }],
  ['```\na\n    ```', { isClosed: false }],
  ['- ```\n  a\n\n文', { content: '  a', isClosed: false }],
  ['文\n\n    ```', { content: '```', isClosed: true }],
])('the code block in %j', (body, block) => {
  expect(listParts(body, 'codeBlocks')).toMatchObject([block]);
});

test('a block of maths is listed even where its text is read as prose', () => {
  expect(listParts('$$\nx\n$$\n\n$$\nこれは文。', 'mathBlocks')).toMatchObject([
    { content: 'x', isClosed: true },
    { content: 'これは文。', isClosed: false },
  ]);
});

test("MDX's imports", () => {
  const body = `import A from './a';\nimport "b"; // from 'c'\nexport * from 'd';\nexport const e = 'f';`;
  expect(listParts(body, 'imports', 'mdx')).toMatchObject([
    { specifier: './a' },
    { specifier: 'b' },
    { specifier: 'd' },
  ]);
});

test('a range of the source is found in the prose', () => {
  const { body, structure } = readDocument('---\na: 1\n---\n`a` &amp; **問題**', 'markdown');
  const ranges = [...structure.inlineCode, ...structure.emphases].map((range) => toProse(body, range));
  expect(ranges.map(({ start, end }) => body.text.slice(start, end))).toEqual(['\uFFFC', '**問題**']);
});

test('the innermost range around an offset', () => {
  const ranges = [
    { start: 1, end: 9 },
    { start: 2, end: 4 },
    { start: 4, end: 6 },
  ];
  const found = [0, 1, 2, 4, 6, 9].map((offset) => findEnclosing(ranges, offset)?.start);
  expect(found).toEqual([undefined, 1, 2, 4, 1, undefined]);
});

test('a passage is read as Markdown of its own, however it is indented', () => {
  const document = readDocument('前\n\n    一 `a`\n\n    二', 'markdown');
  const passage = document.readPassage(document.structure.codeBlocks[0]?.content as Range);
  expect(passage.text).toBe('一 \uFFFC\n\n    二');
  expect(passage.locate({ start: 0, end: 1 })).toEqual({ start: 7, end: 8 });
});

test('amending a document reads none of its parts', () => {
  const parts = {
    get body(): never {
      throw new Error('read');
    },
  };
  const amended = amendDocument(amendDocument(readDocument('文', 'markdown'), parts), { data: 1 });
  expect([amended.data, amended.source]).toEqual([1, '文']);
  expect(() => amended.body).toThrow('read');
});
