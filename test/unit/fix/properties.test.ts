import fc from 'fast-check';
import Slugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { indexOffsets } from '../../../src/document/position.ts';
import { checkMarkdown } from '../../../src/text.ts';
import { fix } from './support.ts';

const piece = fc.constantFrom(
  ...[
    'これは',
    '開発の話です。',
    'を調べます。',
    '问题',
    'の问题',
    '开发者',
    '매우',
    '매우',
    'очень',
    '😀',
    ' ',
    'か\u3099',
  ],
  ...[
    '\n',
    '\r\n',
    '\n\n',
    '\n\n',
    '**',
    '*',
    '**21%**です',
    '`',
    '[',
    ']',
    '](a.md)',
    '&amp;',
    '<b>',
    '「',
    '」',
    '\\',
  ],
  ...['\n> ', '\n- ', '\n\n## ', '\n\n## の问题\n\n', '\n\n## の問題\n\n', '1', '.5', ' https://example.com/あ'],
  ...[
    ' [前](#の问题)',
    '[前](<#の問題>)',
    ' [前](#%e3%81%ae问题-1)',
    '[の问题]',
    '\n\n[の问题]: /a\n\n',
    '\n\n|あ|い|\n|-|-|\n|',
  ],
);
const matter = fc.constantFrom(
  'title: この问题の話',
  "title: 'これは매우良い'",
  'tags: [これは매우, 2]\ntitle: 良いのは매우',
);
const article = fc
  .tuple(matter, fc.array(piece, { maxLength: 30, size: 'max' }))
  .map(([fields, pieces]) => `---\n${fields}\n---\n日本語で書いた記事です。${pieces.join('')}`);
const replacement = fc.constantFrom(
  ...[
    'とても',
    '',
    ' ',
    'あ: い',
    'あ, い',
    "'",
    '问',
    'true',
    '2倍',
    '「あ」',
    '- あ',
    '# あ',
    'あ #',
    '*あ*',
    'あ  ',
    'www.あ.jp',
  ],
);
const RUNS = { seed: 1, numRuns: 300 };

const keepNumbers = (text) => text.match(/\d+(?:\.\d+)*/g) ?? [];

/** All but the words of an article, as libraries read it that `fix` doesn't use for a body. */
function describe(source, { withBold }) {
  const [, fields, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(source);
  const tree = fromMarkdown(body, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  const flatten = ({ position, children = [], ...node }) => {
    if (node.type === 'text') return keepNumbers(node.value);
    if (node.type === 'html') return node.value.match(/<(?!\/?strong>)[^<>]*>|\d+/g) ?? [];
    return !withBold && /strong|emphasis/.test(node.type)
      ? children.flatMap(flatten)
      : [node, ...children.flatMap(flatten), 'end'];
  };
  const data = JSON.stringify(parse(fields), (_, value) => (typeof value === 'string' ? keepNumbers(value) : value));

  const [slugger, ids, anchors] = [new Slugger(), [], []];
  const toText = ({ type, value = '', children }) => children?.map(toText).join('') ?? (type === 'html' ? '' : value);
  visit(tree, 'heading', (heading) => void ids.push(slugger.slug(toText(heading))));
  visit(tree, 'link', ({ url }) => void (url.startsWith('#') && anchors.push(ids.indexOf(decodeURI(url.slice(1))))));
  return { data, nodes: flatten(tree), anchors };
}

test.each([
  ['words', { rules: { 'broken-emphasis': 'off' } }, true],
  ['words and emphasis', {}, false],
])('fixing %s keeps structure, addresses, ids, code and numbers, and is done in one run', (_, options, withBold) => {
  let changed = 0;
  fc.assert(
    fc.property(article, replacement, (source, word) => {
      const words = { 매우: word, очень: word };
      const fixed = fix(source, words, { options }).source;
      const [before, after] = [source, fixed].map((text) => describe(text, { withBold }));
      // A link that led nowhere may now lead to its heading.
      const anchors = before.anchors.map((heading, index) => (heading < 0 ? after.anchors[index] : heading));
      expect(after).toEqual({ ...before, anchors });
      expect(fix(fixed, words, { options }).changes).toEqual([]);
      if (fixed.split('---')[2] !== source.split('---')[2]) changed++;
    }),
    RUNS,
  );
  expect(changed).toBeGreaterThan(RUNS.numRuns / 3);
});

test('every character outside the findings stays', () => {
  fc.assert(
    fc.property(article, replacement, (source, word) => {
      const findOffset = indexOffsets(source);
      const isFlagged = new Uint8Array(source.length);
      for (const finding of checkMarkdown(source).findings) {
        isFlagged.fill(1, findOffset(finding), findOffset(finding) + finding.text.length);
      }
      const unit = (index) => `\\u${source.charCodeAt(index).toString(16).padStart(4, '0')}`;
      const kept = [...isFlagged].map((flagged, index) =>
        flagged ? (isFlagged[index - 1] ? '' : '[^]*') : unit(index),
      );
      expect(fix(source, { 매우: word, очень: word }).source).toMatch(new RegExp(`^${kept.join('')}$`));
    }),
    RUNS,
  );
});
