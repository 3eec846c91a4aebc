import { expect, test } from 'vitest';
import { checkMarkdown } from '../../src/text.ts';

const ENGLISH = 'This article is written in English, from its first word to its last.';
const DIRTY = 'この问题を調べます。';

test('English counts as checked only where a path or the options ask for it', () => {
  expect(checkMarkdown(ENGLISH).files.checked).toBe(0);
  expect(checkMarkdown(ENGLISH, { file: 'en/a.md' }).languages).toEqual({ English: 1 });
  expect(checkMarkdown(`---\nlang: en\n---\n${ENGLISH}`).files.checked).toBe(0);
  expect(checkMarkdown(ENGLISH, { languages: ['en'] }).files.checked).toBe(1);
});

test('ignore applies to the path that the text will have', () => {
  const report = checkMarkdown(DIRTY, { file: 'drafts/a.md', ignore: ['drafts'] });
  expect(report).toMatchObject({ findings: [], skipped: { ignored: 1 } });
});

test('a rule that is off does not make errors of the doubtful words around it', () => {
  const text = 'これは매우便利です。料理には叉燒を使います。';
  const listErrors = (source, options) =>
    checkMarkdown(source, options).findings.filter(({ severity }) => severity === 'error');
  expect(listErrors(text).length).toBeGreaterThan(1);
  expect(listErrors(text, { rules: { 'foreign-script': 'off' } })).toEqual([]);
});

test('strict makes an error of every warning, doubtful ones too', () => {
  const text = '数字は**21%**です。中国語では「问题」と書きます。';
  expect(checkMarkdown(text).findings.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(checkMarkdown(text, { strict: true }).findings.map(({ severity }) => severity)).toEqual(['error', 'error']);
});

test('a language that does not exist is refused', () => {
  expect(() => checkMarkdown(DIRTY, { languages: ['jap'] })).toThrow('expected a language tag');
});

test('an ignore comment that names no real rule is pointed out', () => {
  const { findings } = checkMarkdown(`<!-- content-gate-ignore-next-line foriegn-kanji -->\n${DIRTY}`);
  expect(findings.map(({ severity, text }) => `${severity} ${text}`)).toEqual(['warning foriegn-kanji', 'error 问题']);
});
