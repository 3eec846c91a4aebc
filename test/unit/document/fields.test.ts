import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { listStrings } from '../../../src/document/data/strings.ts';
import { parseField, readFields } from '../../../src/document/fields.ts';

const extractFields = (data) => readFields(listStrings(data).leaves, parseField);

function textsOf(data: unknown): Record<string, string> {
  return Object.fromEntries(
    extractFields(data).map(({ path, prose }) => [path.join('.'), prose.text.replaceAll('\uFFFC', '◆')]),
  );
}

test('strings are found in objects, arrays, maps and sets', () => {
  const data = {
    a: [{ b: '一' }],
    c: new Map([['d', new Set(['二'])]]),
    e: new Date(),
    f: 1,
    g: null,
    h: new Uint8Array(2),
  };
  expect(textsOf(data)).toEqual({ 'a.0.b': '一', 'c.d.0': '二' });
});

test.each(['开发', '開発/运用', 'Hello', 'Node.js', '问题のある a.png', 'はじめての开发.md', '/ の问题', '2026年'])(
  '%j is text',
  (note) => {
    expect(textsOf({ note })).toEqual({ note });
  },
);

test.each([
  ...[
    '',
    ' ',
    'my-first-post',
    '/blog/开发',
    '../开发',
    '~/assets/开 发.png',
    '开の図.png',
    'posts/开の話.md',
    '开发.PDF',
  ],
  ...['https://example.com/开发', 'a@example.com', '2026-03-01 09:00', 'data:image/png;base64,AAAA'],
])('%j is not text', (cover) => {
  expect(textsOf({ cover })).toEqual({});
});

test.each([
  ['title', '/compactコマンドの问题を直す'],
  ['seoTitle', 'AI开发必須CLAUDE.md'],
  ['og_description', '这个问题を直す方法.pdf'],
  ['learning_path', 'この问题を直します。'],
  ['note', '/compactで、问题を直す.pdf'],
])('%s: %s is text, though it looks like a path', (key, value) => {
  expect(textsOf({ [key]: value })).toEqual({ [key]: value });
});

test('a path in a sentence is hidden', () => {
  expect(textsOf({ description: '図は ./开发.png です' })).toEqual({ description: '図は ◆ です' });
});

test('the keys of identifiers hold no text, but objects under them may', () => {
  const data = {
    slug: '开',
    authorId: '开',
    canonical_url: '开',
    aliases: ['开'],
    file: { caption: '一' },
    grid: '二',
  };
  expect(textsOf(data)).toEqual({ 'file.caption': '一', grid: '二' });
});

test.each([
  ['前 `开` [文](/开)\n\n```\n开\n```', '前 ◆ [文]◆\n\n◆'],
  ['<p class="开">前<code>开</code><span lang="ko">한</span>&#x5F00;</p>', '◆前◆开◆'],
  ['<p lang="zh">问题です</p><b lang="ja">开</b>', '◆问题です◆开◆'],
  ['    字下げの `a`', '    字下げの ◆'],
])('the markup in %j is hidden', (content, text) => {
  expect(textsOf({ content })).toEqual({ content: text });
});

test.each([
  { _type: 'code', language: 'js', code: '问题' },
  { type: 'code', data: { code: '问题' } },
  { type: 'code_block', content: [{ type: 'text', text: '问题' }] },
  { _type: 'span', marks: ['code'], text: '问题' },
  { nodeType: 'text', marks: [{ type: 'code' }], value: '问题' },
  { text: '问题', code: true },
  { annotations: { code: true }, plain_text: '问题', text: { content: '问题' } },
  { sampleCode: 'const 问题 = 1' },
])('the code in the rich text %j is not text', (node) => {
  expect(Object.values(textsOf({ content: [node] })).filter((text) => text.includes('问题'))).toEqual([]);
});

test('what is only called code is text', () => {
  const data = {
    labels: { code: '一' },
    post: { type: 'code', title: '二', content: '三' },
    block: { type: 'code', caption: '四' },
  };
  expect(Object.values(textsOf(data))).toEqual(expect.arrayContaining(['一', '二', '三', '四']));
});

test('offsets are in the string itself', () => {
  expect(extractFields('`code`\r\n开').map(({ prose }) => prose.locate({ start: 2, end: 3 }))).toEqual([
    { start: 8, end: 9 },
  ]);
});

test('a shared object is read under each key, and a cycle once', () => {
  const shared: Record<string, unknown> = { title: '一' };
  shared.self = shared;
  expect(textsOf({ ko: shared, ja: shared })).toEqual({ 'ko.title': '一', 'ja.title': '一' });
});

test('aliases of aliases are not multiplied out, and what follows them is read', () => {
  let bomb: unknown = ['一'];
  for (let level = 0; level < 40; level++) bomb = [bomb, bomb, bomb];
  const fields = extractFields({ bomb, last: '二' });
  expect(fields.length).toBeLessThan(10_000);
  expect(fields.at(-1)?.path).toEqual(['last']);
});

test('the module bundles for a server without Node or native code', async () => {
  const { metafile } = await build({
    entryPoints: ['src/document/fields.ts'],
    bundle: true,
    platform: 'neutral',
    mainFields: ['module', 'main'],
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /satteri|platform\/lazy/.test(path))).toEqual([]);
});

test('a footnote in a field is text', () => {
  expect(textsOf({ body: '本文です[^1]\n\n[^1]: 注です。' }).body).toContain('注です。');
});
