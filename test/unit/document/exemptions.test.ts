import { expect, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import type { Format } from '../../../src/document/types.ts';

const ignore = (rest: string): string => `<!-- content-gate-ignore-${rest} -->`;

function exemptIn(text: string, format: Format = 'markdown'): string[][] {
  const { source, exemptions, faults } = readDocument(text, format);
  expect(faults).toEqual([]);
  return exemptions.map(({ start, end, by, lang, rules = [] }) => [lang ?? by, source.slice(start, end), ...rules]);
}

test.each<[string, Format]>([
  [ignore('next-line'), 'markdown'],
  [`${ignore('next-line')}\r\n`, 'markdown'],
  [ignore('next-line 引用のため'), 'markdown'],
  ['{/* content-gate-ignore-next-line */}', 'mdx'],
  [ignore('next-line'), 'markdoc'],
  ['{% comment %} content-gate-ignore-next-line {% /comment %}', 'markdoc'],
])('%j exempts the next line in %s', (comment, format) => {
  expect(exemptIn(`一\n\n${comment}\n二\n三`, format)).toEqual([['comment', '二']]);
});

test('a comment exempts its own line, from the rules that it names', () => {
  const line = `二 ${ignore('line foreign-kanji, chinese-word -- a quotation')}`;
  expect(exemptIn(`一\n${line}\n三`)).toEqual([['comment', line, 'foreign-kanji', 'chinese-word']]);
});

test('regions nest', () => {
  const inner = `${ignore('start foreign-word')}\n二\n${ignore('end')}`;
  const outer = `${ignore('start')}\n一\n\n${inner}\n${ignore('end')}`;
  expect(exemptIn(`${outer}\n三`)).toEqual([
    ['comment', outer],
    ['comment', inner, 'foreign-word'],
  ]);
});

test('an unclosed region is a fault, and exempts nothing', () => {
  expect(readDocument(`${ignore('start')}\n一`, 'markdown')).toMatchObject({
    exemptions: [],
    faults: [{ start: 0, end: 34, message: expect.stringContaining('never closed') }],
  });
});

test.each([
  `\`${ignore('line')}\``,
  `\`\`\`\n${ignore('start')}\n\`\`\``,
  `<pre>${ignore('line')}</pre>`,
  ignore('lines'),
  '<!-- Write content-gate-ignore-line here. -->',
  '<span lang="ko">一',
  '`<span lang="ko">`一`</span>`',
])('%j exempts nothing', (source) => {
  expect(exemptIn(source)).toEqual([]);
});

test.each(['markdown', 'mdx', 'html'] as const)('in %s, the nearest lang counts', (format) => {
  expect(exemptIn('<div lang="zh">\n\n一<b lang="ja">二</b>三\n\n</div>\n\n四', format)).toEqual([
    ['zh', '<div lang="zh">\n\n一'],
    ['ja', '<b lang="ja">二</b>'],
    ['zh', '三\n\n</div>'],
  ]);
});

test('an element without a closing tag ends where HTML ends it', () => {
  expect(exemptIn('<ul><li lang=ko>一<li>二<img lang=ko alt=三>四</ul>')).toEqual([
    ['ko', '<li lang=ko>一'],
    ['ko', '<img lang=ko alt=三>'],
  ]);
});

test('a comment in YAML exempts a whole string, and does nothing inside one', () => {
  const yaml = '# content-gate-ignore-next-line\na: >\n  一\n  二\nb: |\n  # content-gate-ignore-line\nc: 三\n';
  expect(exemptIn(`---\n${yaml}---\n`)).toEqual([['comment', 'a: >\n  一\n  二']]);
});

test('a comment in TOML exempts its line', () => {
  const line = 'a = "#一" # content-gate-ignore-line';
  expect(exemptIn(`${line}\nb = "# content-gate-ignore-line"`, 'toml')).toEqual([['comment', line]]);
});

test.each(['go', 'js', 'ts', 'sh', 'css', 'lua'])('lang="%s" names no human language, and exempts nothing', (lang) => {
  expect(exemptIn(`<Note lang="${lang}">问题</Note>`, 'mdx')).toEqual([]);
});

test.each(['zh_CN', 'KO', 'yue', 'lzh', 'ain'])('lang="%s" exempts its element', (lang) => {
  expect(exemptIn(`<Note lang="${lang}">问题</Note>`, 'mdx')).toHaveLength(1);
});
