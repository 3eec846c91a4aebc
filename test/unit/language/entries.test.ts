import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMarkdown } from '../../../src/text.ts';

const JAPANESE = 'これは日本語の本文です。';
const CHINESE = '这是一篇完全用中文写的文章，内容很简单。';
const KOREAN = '이 글은 한국어로 작성되었습니다.';
const ENGLISH = 'This article is written in English, from start to end.';

const entry = (fields, body) => `---\n${fields}\n---\n\n${body}\n`;
const summary = ({ findings }) => findings.map(({ severity, rule, text }) => `${severity} ${rule} ${text}`);
const rules = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe('which language an entry is in', () => {
  test.each([
    ['English', 'a.md', ENGLISH],
    ['declared in front matter', 'a.md', entry('lang: ko', KOREAN)],
    ['declared with a region', 'a.md', entry('locale: zh_CN', CHINESE)],
    ['declared by name', 'a.md', entry('language: Korean', KOREAN)],
    ['declared in its own words', 'a.md', entry('language: 简体中文', CHINESE)],
    ['in a locale folder, about a programming language', 'ko/a.md', entry('language: Python', KOREAN)],
    ['in a locale folder', 'docs/zh-cn/a.md', CHINESE],
    ['in a folder named for the country', 'kr/a.md', KOREAN],
    ['with a locale in its name', 'post.ko.md', KOREAN],
    ['too short to tell, but declared', 'zh/a.md', entry('title: 首页', '概要')],
    ['with a Windows path', 'docs\\ko\\a.md', KOREAN],
  ])('in place: %s', (_, file, source) => {
    expect(checkMarkdown(source, { file })).toMatchObject({
      files: { found: 1, checked: 1, skipped: 0 },
      findings: [],
    });
  });

  test.each([
    ['undeclared', 'a.md', CHINESE],
    ['declared as Japanese', 'a.md', entry('lang: ja', CHINESE)],
    ['declared as English', 'a.md', entry('lang: en', KOREAN)],
    ['declared as Japanese in a Korean folder', 'ko/a.md', entry('lang: ja', KOREAN)],
    ['in a folder that only looks like a locale', 'it/a.md', CHINESE],
    ['with a programming language', 'a.md', entry('language: TypeScript', CHINESE)],
    ['under a Japanese title', 'a.md', entry('title: 日本語の題名です', CHINESE)],
  ])('wrong-language: %s', (_, file, source) => {
    expect(rules(checkMarkdown(source, { file }))).toEqual(['error wrong-language']);
  });

  test('Japanese is checked whatever it declares', () => {
    expect(summary(checkMarkdown(entry('lang: zh', 'この问题です。'), { file: 'zh/a.md' }))).toEqual([
      'error wrong-language この问题です。',
      'error foreign-kanji 问题',
    ]);
  });

  test('English declared as Japanese is an error, and so is the reverse', () => {
    expect(rules(checkMarkdown(entry('lang: ja', ENGLISH)))).toEqual(['error wrong-language']);
    expect(rules(checkMarkdown(JAPANESE, { file: 'en/a.md' }))).toEqual(['error wrong-language']);
    expect(rules(checkMarkdown(entry('language: python', JAPANESE)))).toEqual([]);
  });
});

describe('front matter, field by field', () => {
  test.each([
    'ko: 개발 기록',
    'titleKo: 개발 기록',
    'author: 김민수',
    'authors:\n  - name: Иван Петров',
    'titleChinese: 开发记录',
    'title_zh-CN: 开发记录',
    'titleZhHans: 开发记录',
    'translations:\n  - lang: ko\n    title: 개발 기록',
  ])('%j is not held to Japanese', (fields) => {
    expect(summary(checkMarkdown(entry(fields, JAPANESE)))).toEqual([]);
  });

  test.each(['howTo: 开发の手順', 'seoAi: 开发の手順', 'ko:\n  ja: 开发の手順'])('%j is checked', (fields) => {
    expect(summary(checkMarkdown(entry(fields, JAPANESE)))).toEqual(['error foreign-kanji 开发']);
  });

  test.each([
    ['titleJa: 开发の記録', ENGLISH],
    ['description: 开发の記録です', ENGLISH],
    ['lang: ko\ntitle:\n  ja: 开发の記録\n  ko: 개발 기록', KOREAN],
  ])('%j is checked in an entry of another language', (fields, body) => {
    expect(summary(checkMarkdown(entry(fields, body)))).toEqual(['error foreign-kanji 开发']);
  });
});

test('a string that YAML aliases is reported once', () => {
  expect(summary(checkMarkdown(entry('title: &t 开发の記録\nheading: *t', JAPANESE)))).toEqual([
    'error foreign-kanji 开发',
  ]);
});

describe('saying that it is meant', () => {
  const none = { allow: 0, lang: 0, comment: 0, baseline: 0 };

  test.each([
    ['allow', 'この问题を調べます。', { allow: ['问题'] }],
    ['lang', 'この<span lang="zh">问题</span>を調べます。', {}],
    ['comment', '<!-- content-gate-ignore-next-line -->\nこの问题を調べます。', {}],
    [
      'comment',
      '{/* content-gate-ignore-start */}\n\nこの问题を調べます。\n\n{/* content-gate-ignore-end */}',
      { file: 'a.mdx' },
    ],
  ])('by %s, and counted', (way, source, options) => {
    expect(checkMarkdown(source, options)).toMatchObject({ findings: [], suppressed: { ...none, [way]: 1 } });
  });

  test('an allowed word excuses no more than itself', () => {
    expect(summary(checkMarkdown('昨日も字节跳动开发の話をしました。', { allow: ['字节跳动'] }))).toEqual([
      'error foreign-kanji 开发',
    ]);
    expect(summary(checkMarkdown('この橋は особенно きれいです。', { allow: ['особ'] }))).toEqual([
      'error foreign-script особенно',
    ]);
  });

  test('a comment that names a rule leaves the others on', () => {
    const source = '<!-- content-gate-ignore-next-line foreign-script -->\nこの问题は 매우 大切です。';
    expect(summary(checkMarkdown(source))).toEqual(['error foreign-kanji 问题']);
  });

  test('an entry that is marked whole is not in the wrong language', () => {
    expect(summary(checkMarkdown(`<div lang="ko">\n\n${KOREAN}\n\n</div>`))).toEqual([]);
  });

  test('rules set levels, and a collection overrides them', () => {
    const options = {
      rules: { 'foreign-kanji': 'warning' },
      collections: { news: { rules: { 'foreign-kanji': 'off' } } },
    };
    expect(rules(checkMarkdown('この问题です。', options))).toEqual(['warning foreign-kanji']);
    expect(rules(checkMarkdown('この问题です。', { ...options, file: 'src/content/news/a.md' }))).toEqual([]);
  });
});

test('every position slices the source to its finding’s text, however the file was saved', () => {
  const pieces = [
    'これは本文です。',
    '问题',
    '매우',
    '𠮷',
    '😀',
    '&#x5F00;&#x53D1;',
    '`开发`',
    '[设计](a.md)',
    '<b>',
    '</b>',
    '**',
    ' ',
    '\n',
    '\n\n',
    '# ',
    '> ',
    '- ',
    '|',
    '$',
    '\t',
  ];
  const bodies = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
  const titles = fc.constantFrom('記録', '开发の記録', '"\\u5f00\\u53d1の記録"', '>-\n  长い\n  开发の記録');
  let seen = 0;
  fc.assert(
    fc.property(
      titles,
      bodies,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('', '\uFEFF'),
      (title, body, newline, bom) => {
        const clean = entry(`title: ${title}`, JAPANESE + body);
        const { findings } = checkMarkdown(bom + clean.replaceAll('\n', newline));
        const lines = clean.split('\n');
        const offset = (line, column) =>
          lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
        for (const { line, column, endLine, endColumn, text } of findings) {
          expect(clean.slice(offset(line, column), offset(endLine, endColumn))).toBe(text.replaceAll(newline, '\n'));
        }
        expect(rules({ findings })).toEqual(rules(checkMarkdown(clean)));
        seen += findings.length;
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(seen).toBeGreaterThan(300);
});
