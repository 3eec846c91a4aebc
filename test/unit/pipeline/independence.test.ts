import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMarkdown } from '../../../src/text.ts';

const OPENING = '今日は新しい機能について紹介します。設定の手順はとても簡単です。';
const PRICES =
  'The basic plan costs $5 per month and it includes all of the features that small teams will need, while the larger plan costs $20 instead.';
const toEscapes = (text) => [...text].map((each) => `\\u${each.charCodeAt(0).toString(16)}`).join('');
const post = (fields, body = '') => `---\n${fields}\n---\n\n${OPENING}\n\n${body}\n`;
const list = (source) =>
  checkMarkdown(source).findings.map(({ severity, rule, text }) => `${severity} ${rule} ${text}`);

test.each([
  [
    'an answer written in escapes',
    post(`title: "${toEscapes('承知しました。以下に記事を作成します')}"`),
    'model-residue',
  ],
  ['English between two prices', post('title: 料金', PRICES), 'untranslated'],
  [
    'a leak after code that names its language',
    post('title: 設定', '```js\n// 英語のロケール\n```\n\nこの方法は速い because 計算が少ないためです。'),
    'foreign-word',
  ],
  [
    'a leak in long front matter',
    post(
      `note: ${Array.from({ length: 400 }, (_, step) => `手順${step}です。`).join('')}\ndescription: |\n  設定の説明です。\n\n  [注]: 这个问题很重要`,
    ),
    'foreign-kanji',
  ],
])('%s is an error', (_, source, rule) => {
  expect(list(source)).toEqual([expect.stringContaining(`error ${rule} `)]);
});

const WORDS = [
  ...'これは 重要です。 性能 默認 可以 问题 ニム和 平台 API を however because of 한국 α 英語 中国語の'.split(' '),
  ...['**', '_', '`a`', '$5', '[', '](/a)', '<b>', '</b>', '「', '」', '<think>', '&#x8FD9;', ' ', '\n'],
  PRICES,
];
const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 10 }).map((each) => each.join(''));

test('a code block, a comment or a field that no reader reads changes no finding', () => {
  const unread = fc.oneof(
    words.map((text) => ({ body: `\`\`\`js\n${text.replace(/^/gm, '// ').replaceAll('<think>', '')}\n\`\`\`` })),
    words.map((text) => ({ body: `<!-- ${text} -->` })),
    fc.nat(3000).map((length) => ({ field: `\nslug: ${'a'.repeat(length + 1)}` })),
  );
  const property = fc.property(words, words, unread, (summary, text, { body = '', field = '' }) => {
    const fields = `description: ${JSON.stringify(`概要は${summary}`)}`;
    const paragraphs = `まず${text.replaceAll('\n', '\nまた')}\n\n以上が設定の手順です。`;
    expect(list(post(fields + field, `${paragraphs}\n\n${body}`))).toEqual(list(post(fields, paragraphs)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
