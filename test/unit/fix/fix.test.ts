import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replaceText } from '../../../src/fix/fix-files.ts';
import { fix } from './support.ts';

test.each([
  ['a word in Chinese forms', 'この问题を調べます。', {}, 'この問題を調べます。'],
  ["the user's word", '報道따르면、価格は下がります。', { 따르면: 'によると' }, '報道によると、価格は下がります。'],
  ["the user's word before ours", 'この问题を調べます。', { 问题: '課題' }, 'この課題を調べます。'],
  ['a word with nothing', 'これは매우便利な道具です。', { 매우: '' }, 'これは便利な道具です。'],
  ['a character reference', 'この&#x95EE;&#x9898;を調べます。', {}, 'この問題を調べます。'],
  [
    'a YAML escape',
    '---\ntitle: "この\\u95ee\\u9898の話"\n---\n本文です。',
    {},
    '---\ntitle: "この問題の話"\n---\n本文です。',
  ],
  [
    'broken emphasis around a leak',
    'これは**「问题」**の話で、この问题を調べます。',
    {},
    'これは<strong>「問題」</strong>の話で、この問題を調べます。',
  ],
  ['prose, and not code', 'この问题は `问题` です。', {}, 'この問題は `问题` です。'],
])('replaces %s', (_, source, words, expected) => {
  expect(fix(source, words)).toMatchObject({ source: expected, refusals: [], remaining: [] });
});

test.each([
  ['an allowed word', 'この问题を調べます。', { allow: ['问题'] }],
  ['a word whose rule is off', 'この问题を調べます。', { rules: { 'foreign-kanji': 'off' } }],
  ['an ignored line', '<!-- content-gate-ignore-next-line -->\nこの问题を調べます。', {}],
  ['a word that is cited', '中国語では「问题」と書きます。', {}],
])('leaves %s alone', (_, source, options) => {
  expect(fix(source, { 问题: '課題' }, { options })).toMatchObject({ source, changes: [] });
});

test('a cited word takes no suggestion, even under strict', () => {
  expect(fix('中国語では「问题」と書きます。', {}, { options: { strict: true } }).changes).toEqual([]);
});

test.each([
  ['これは매우便利な道具です。', 'とてもочень', 'itself a leak'],
  ['これは매우便利な道具です。', '非常的问题', 'not known to be Japanese'],
  ['これは매우便利な道具です。', '<b>とても', 'markup'],
  ['これは매우便利な道具です。', 'とても\n# 見出し', 'the structure'],
  ['これは매우便利な道具です。', 'と https://example.com/ ', 'an address'],
  ['これは매우便利な道具です。', '2倍', 'a number'],
  ['りんごは1개2百円で買えます。', '', 'a number'],
  ['これは**매우**便利な道具です。', '', 'emphasis'],
  ['これは**매우**便利な道具です。', '「とても」', 'emphasis'],
  ['매우便利な道具を使っています。', '- とても', 'the structure'],
  ['---\ntitle: これは매우便利です\n---\n本文です。', '注: とても', 'a field'],
  ['---\ntitle: 便利なのは매우\n---\n本文です。', 'とても #良い', 'a field'],
  ['---\ntitle: "これは매우便利です"\n---\n本文です。', '"とても"', 'a field'],
  ['---\ntags: [これは매우便利]\n---\n本文です。', 'とても, とても', 'a field'],
  ['<img alt="これは매우便利です" src="a.png">\n\n本文です。', '"とても"', 'the structure'],
])('in %j, refuses %j', (source, replacement, reason) => {
  const result = fix(source, { 매우: replacement, 개: replacement });
  expect(result).toMatchObject({ source, changes: [], refusals: [{ reason: expect.stringContaining(reason) }] });
});

test('a replacement that would break the title is still made in the body', () => {
  const { source } = fix('---\ntitle: これは매우便利です\n---\nこれは매우便利です。', { 매우: '注: とても' });
  expect(source).toBe('---\ntitle: これは매우便利です\n---\nこれは注: とても便利です。');
});

test('a link keeps its definition', () => {
  const source = 'この问题は[重大な问题の一覧]にあります。\n\n[重大な问题の一覧]: https://example.com/';
  expect(fix(source).source).toBe(source.replace('この问题', 'この問題'));
});

test('a file that has changed since it was read is not written', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'fix-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'a.md');
  writeFileSync(file, 'edited meanwhile');
  expect(replaceText(file, 'as it was read', 'fixed')).toBe('It has changed since it was read.');
  expect(readFileSync(file, 'utf8')).toBe('edited meanwhile');
});

test.each([
  ['a bare URL', '詳しくは https://example.com/wiki/この问题について を見てください。'],
  ["a URL's query", '詳しくは https://example.com/検索?q=この问题です を見てください。'],
  ["a path's query", '詳しくは /client?id=この问题 を見てください。'],
  ['a URL in a field', '---\nlink: https://example.com/この问题について\n---\n本文です。'],
  ['a wiki link', '詳しくは[[问题の整理]]を見てください。また![[问题の図.png]]もあります。'],
  ["an image's label", 'この![问题]を見てください。\n\n[问题]: ./a.png'],
  ['a label that another definition would take', 'この[问题]を見ます。\n\n[问题]: /a\n[問題]: /b'],
  ['emphasis in a label', 'これを見ます。[**「重要」**は]\n\n[**「重要」**は]: /a'],
  ['emphasis that would end in an escape', 'パスは** C:\\ **です。'],
  ['a heading that would take the id of another', '[こちら](#問題の整理)です。\n\n## 问题の整理\n\n## 問題の整理'],
  [
    'a string that is also a key',
    'export const a = { 问题の話: 1 };\n\nこれは本文です。\n\n<X kind="问题の話" />',
    'a.mdx',
  ],
  ['a string that is compared', 'これは本文です。\n\n{kind === "问题の整理" && <X />}', 'a.mdx'],
  ['a condition', '本文です。\n\n{% if equals($a, "问题の整理") %}\n表示します。\n{% /if %}', 'a.mdoc'],
])('refuses to change %s', (_, source, file = 'a.md') => {
  const result = fix(source, {}, { file });
  expect(result.source).toBe(source);
  expect(result.refusals).not.toEqual([]);
});

test.each([
  ['after a link', 'この[記事](https://example.com/)の问题と、[https://example.com](https://example.com)の问题です。'],
  ["in a wiki link's label", '詳しくは[[notes|问题の整理]]を見てください。'],
  ['in a heading that nothing links to', '## 问题の整理\n\n[こちら](#まとめ)です。\n\n## まとめ'],
  ['in a heading with an id of its own', '## 问题の整理 {#sort}\n\n[こちら](#sort)を見ます。'],
  ['in a prop', 'これは本文です。\n\n<Card title="问题の整理" items={["この问题です"]} />', 'a.mdx'],
])('replaces a word %s', (_, source, file = 'a.md') => {
  expect(fix(source, {}, { file }).source).toBe(source.replaceAll('问题', '問題'));
});

test.each([
  ['b.md', '[前](/blog/a/#api-の问题)'],
  ['b.md', '[前](<./a.md#api-の问题>)'],
  ['b.md', '[前]( a#api-の问题-1 )'],
  ['b.md', '[前](a#api-%e3%81%ae%E9%97%AE%e9%a2%98)'],
  ['b.md', '<a href="a#api-の&#x95EE;&#39064;">前</a>'],
  ['b.md', '[[a#API の问题|前]]'],
  ['src/Nav.astro', '<a href={base + `/a#api-の问题`}>前</a>'],
  ['astro.config.mjs', "export default { sidebar: [{ slug: 'a', hash: 'api-の问题' }] };"],
  ['menu.json', '["/a#api-\\u306e\\u95ee\\u9898"]'],
  ['public/_redirects', '/old /a#api-の问题 301'],
])('a heading stays if %s has %s', (file, text) => {
  const source = '## `API` の问题\n\nこの问题を調べます。';
  expect(fix(source, {}, { others: { [file]: text } })).toMatchObject({
    source: source.replace('この问题', 'この問題'),
    refusals: [{ line: 1, reason: `${file} refers to this text` }],
  });
});

const FIELDS = '---\ntitle: 问题の整理\nrelated: blog/问题の話\ncategories: [开发者]\n---\n本文です。';

test.each([
  ['b.md', '読者/开发者 #开发者', []],
  ['blog/问题の話.md', '', [3]],
  ['blog/b.md', '---\nslug: 问题の話\n---', [3]],
  ['data/notes.json', '{ "问题の話": {} }', [3]],
  ['b.md', '[一覧](/categories/%E5%BC%80%E5%8F%91%E8%80%85/)', [4]],
  ['b.md', '[[问题の整理]]', [2]],
  ['src/content.config.ts', "z.enum(['开发者'])", [4]],
  ['src/pages/category/[name].astro', '', [4]],
  ['src/pages/[id].astro', 'getStaticPaths = () => posts.map(({ data }) => ({ params: { id: data.title } }))', [2]],
  ['src/pages/[id].astro', 'getStaticPaths = () => posts.map(({ id }) => ({ params: { id } })); data.categories', []],
  ['words.json', '{ "开发者": "開発者" }', []],
])('with %s holding %j, the fields on lines %j stay', (file, text, lines) => {
  const { changes, refusals } = fix(FIELDS, {}, { others: { [file]: text } });
  expect([changes.length, refusals.map(({ line }) => line)]).toEqual([3 - lines.length, lines]);
});

test('a field is not held back by a route or a link that only shares a word with it', () => {
  const source = '---\nrelatedPosts: [问题の話]\nnote: A note on the 问题の整理\n---\n本文です。';
  const others = { 'src/pages/posts/[id].astro': '<a href="/notes/问题の整理/">' };
  expect(fix(source, {}, { others }).source).toBe(source.replaceAll('问题', '問題'));
});

test('among hundreds of refused labels, the other words are still replaced', () => {
  const labels = Array.from({ length: 600 }, (_, index) => `[问题の${index}]`);
  const source = `${labels.map((label) => `この问题は${label}です。`).join('\n\n')}\n\n${labels.join(': /a\n')}: /a`;
  const { changes, refusals } = fix(source);
  expect([changes.length, refusals.length]).toEqual([600, 600]);
});

test('a word that comes out once its neighbour is replaced is replaced in the same run', () => {
  // Four old forms pass for old spelling, until 変 shows that the writer has the new ones.
  const source = '水の溫度と壓力は、この條件で变化して變わります。';
  expect(fix(source).source).toContain('水の温度と圧力は、この条件で変化して');
});

const EDITIONS = `---
related:
  ja: 자동화について詳しく書いた記事です。
  zh: 这篇文章详细介绍 자동화 的方法。
  en: A closer look at 자동화.
---
毎朝、庭の花に水をやります。`;

test.each([
  [{ 자동화: '自動化' }, ['3 自動化']],
  [{ 자동화: '使用' }, ['3 使用']],
  [{ 자동화: '自动化' }, ['4 自动化']],
  [
    { 자동화: '自動化', zh: { 자동화: '自动化' }, en: { 자동화: 'automation' } },
    ['3 自動化', '4 自动化', '5 automation'],
  ],
])('of fields in three languages, %j changes %j', (words, expected) => {
  expect(fix(EDITIONS, words).changes.map(({ line, replacement }) => `${line} ${replacement}`)).toEqual(expected);
});

test.each([
  ['自动化', true],
  ['使用', true],
  ['API', true],
  ['自動化', false],
  ['経済', false],
  ['会社', false],
  ['しくみ', false],
])('whether a Chinese post takes %s from a list without languages is %s', (replacement, isTaken) => {
  const source = '---\nlang: zh\n---\n这篇文章详细介绍 자동화 的方法，我们每天都在这里学习。';
  expect(fix(source, { 자동화: replacement }).changes).toHaveLength(Number(isTaken));
});
