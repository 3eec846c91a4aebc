import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import { indexOffsets } from '../../../src/document/position.ts';
import { fixDocument } from '../../../src/fix/fix-document.ts';
import { replaceText } from '../../../src/fix/fix-files.ts';
import { checkDocument } from '../../../src/pipeline/check-document.ts';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

const origin = { file: 'a.md' };

function fix(source, words = {}, options = {}, format = 'markdown') {
  const settings = resolveSettings(options)();
  return fixDocument(readDocument(source, format), { origin, settings, words: new Map(Object.entries(words)) });
}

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
  expect(fix(source, { 问题: '課題' }, options)).toMatchObject({ source, changes: [] });
});

test('a cited word takes no suggestion, even under strict', () => {
  expect(fix('中国語では「问题」と書きます。', {}, { strict: true }).changes).toEqual([]);
});

test.each([
  ['これは매우便利な道具です。', 'очень', 'the replacement is itself a leak'],
  ['これは매우便利な道具です。', '非常的问题', 'the replacement is itself a leak'],
  ['これは매우便利な道具です。', '<b>とても', 'the replacement holds markup'],
  ['これは매우便利な道具です。', 'とても\n# 見出し', 'the replacement holds markup'],
  ['これは**매우**便利な道具です。', '', 'the replacement holds markup'],
  ['매우便利な道具を使っています。', '1. とても', 'the replacement holds markup'],
  ['---\ntitle: これは매우便利です\n---\n本文です。', '注: とても', 'the replacement would break'],
  ['---\ntitle: これは매우便利です\n---\n本文です。', 'とても #', 'the replacement would break'],
  ['---\ntitle: "これは매우便利です"\n---\n本文です。', '"とても"', 'the replacement would break'],
  ['<img alt="これは매우便利です" src="a.png">\n\n本文です。', '"とても"', 'the replacement would break'],
])('in %j, refuses %j', (source, replacement, reason) => {
  const result = fix(source, { 매우: replacement });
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

const piece = fc.constantFrom(
  ...['これは', '開発の話です。', 'を調べます。', '问题', '开发者', '매우', 'очень', '😀', '𠮷', ' ', '\t', 'か\u3099'],
  ...['\n', '\r\n', '\r', '\n\n', '**', '**21%**です', '`', '[', '](a.md)', '> ', '- ', '&amp;', '<b>', '「', '」'],
);
const article = fc
  .tuple(
    fc.constantFrom('', '---\ntitle: この问题の話\n---\n', "---\r\ntitle: 'これは매우良い'\r\n---\r\n"),
    fc.array(piece, { maxLength: 30 }),
  )
  .map(([matter, pieces]) => `${matter}日本語で書いた記事です。${pieces.join('')}`);

test('every character outside the findings stays, and the front matter stays valid', () => {
  const replacement = fc.constantFrom('とても', '', 'a: b', "'", '问', 'true');
  fc.assert(
    fc.property(article, replacement, (source, word) => {
      const document = readDocument(source, 'markdown');
      const findOffset = indexOffsets(source);
      const isFlagged = new Uint8Array(source.length);
      for (const finding of checkDocument(document, origin, resolveSettings({})()).findings) {
        isFlagged.fill(1, findOffset(finding), findOffset(finding) + finding.text.length);
      }
      const unit = (index) => `\\u${source.charCodeAt(index).toString(16).padStart(4, '0')}`;
      const kept = [...isFlagged].map((flagged, index) =>
        flagged ? (isFlagged[index - 1] ? '' : '[^]*') : unit(index),
      );

      const fixed = fix(source, { 매우: word, очень: word }).source;
      expect(fixed).toMatch(new RegExp(`^${kept.join('')}$`));
      expect(readDocument(fixed, 'markdown').faults).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ["an image's label", 'この![问题]を見てください。\n\n[问题]: ./a.png', 'markdown'],
  ['a label that another definition would take', 'この[问题]を見ます。\n\n[问题]: /a\n[問題]: /b', 'markdown'],
  ['emphasis in a label', 'これを見ます。[**「重要」**は]\n\n[**「重要」**は]: /a', 'markdown'],
  ['a heading that is linked to', '## 大きな问题について\n\n[こちら](#大きな问题について)を見ます。', 'markdown'],
  ['a string that is also a key', 'export const a = { 问题: 1 };\n\nこれは本文です。\n\n<X v={a["问题"]} />', 'mdx'],
])('leaves alone %s', (_, source, format) => {
  expect(fix(source, {}, {}, format).source).toBe(source);
});
