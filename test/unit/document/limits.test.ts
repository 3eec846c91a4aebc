import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import { readDocumentFile } from '../../../src/document/file.ts';
import { MAX_ARTICLE_LENGTH, MAX_NESTING, MAX_TEXTS, TOO_COMPLEX } from '../../../src/document/limits.ts';
import type { Format } from '../../../src/document/types.ts';

const MANY = 10_000;

const messagesOf = (source: string, format: Format): string[] =>
  readDocument(source, format).faults.map(({ message }) => message);

describe.each(['markdown', 'mdx', 'markdoc', 'html'] as const)('in %s', (format) => {
  test.each([
    '>',
    '- ',
    '[',
    '[a](',
    '*a ',
    '`',
    '`a``',
    '<div>',
    '</div>',
    '<!--',
    '<a b="',
    '$',
    '$1 ',
    '{',
    '{%',
    ' ',
  ])('a flood of %j neither hangs nor overflows the stack', (unit) => {
    const { body, faults } = readDocument(`前\n${unit.repeat(MANY)} \`a\`\n\n后`, format);
    expect(body.text || faults[0]?.message).toMatch(/前|more than 1,000 marks/);
  });
});

test('a source past the limit is not read', () => {
  expect(readDocument('a'.repeat(MAX_ARTICLE_LENGTH + 1), 'markdown')).toMatchObject({
    body: { text: '' },
    faults: [{ start: 0, end: 0, message: expect.stringContaining('longer than') }],
  });
});

test('a file far past the limit is refused by its size, which is more than Node could read', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'content-gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'a.md');
  writeFileSync(file, '');
  truncateSync(file, 2 ** 31);
  expect(readDocumentFile(file).faults).toMatchObject([{ message: expect.stringContaining('longer than') }]);
});

test.each([
  ['markdown', '>', 1_000_000, '1,000 marks'],
  ['yaml', '- a: 问题です\n', 2_000_000, '500,000 line breaks and ASCII punctuation'],
  ['json', '{},', 6_000_000, '5,000,000 line breaks and ASCII punctuation'],
] as const)('%s that is too dense with %j is refused', (format, unit, count, message) => {
  expect(messagesOf(unit.repeat(count), format)).toEqual([expect.stringContaining(message)]);
});

test('data with too many texts is refused, and ids are not counted', () => {
  const write = (key: string): string => JSON.stringify({ [key]: Array(MAX_TEXTS + 1).fill('问题') });
  expect(messagesOf(write('tags'), 'json')).toEqual([expect.stringContaining('250,000 texts')]);
  expect(messagesOf(write('slug'), 'json')).toEqual([]);
});

test.each([
  ['an export', `export const a = ${'['.repeat(8_000)}`],
  ['an expression', `{${'['.repeat(8_000)}${']'.repeat(8_000)}}`],
])('%s of MDX that overflows the stack is a fault', (_, source) => {
  expect(messagesOf(source, 'mdx')).toEqual([expect.stringContaining('crashes the parser')]);
});

test('Markdown that would take the parser many minutes is a fault, and the next text is still parsed', () => {
  expect(readDocument(`"${'www.!['.repeat(600_000)}`, 'markdown').faults).toEqual([TOO_COMPLEX]);
  expect(readDocument('<A>[文](/a)</A>', 'mdx').structure.links).toMatchObject([{ url: '/a' }]);
});

test('a long article that is thick with marks is read', () => {
  const { structure, faults } = readDocument('- [文](/a) `b`\n'.repeat(MANY), 'markdown');
  expect([structure.links.length, faults]).toEqual([MANY, []]);
});

test.each([
  ['markdown', '<div>'],
  ['markdown', '<a />'],
  ['html', '<div>'],
  ['html', '<svg/>'],
] as const)('%s is read after four million characters of %s', (format, tag) => {
  const source = `${tag.repeat(MAX_ARTICLE_LENGTH / tag.length - 10)}<code>开</code><i lang="ko">后</i>`;
  const { body, structure, exemptions } = readDocument(source, format);
  expect([body.text.match(/\p{L}/gu), structure.links, exemptions.length]).toEqual([['后'], [], 1]);
});

test.each([
  ['a: [', 'unexpected end'],
  ['k0: 2', 'duplicated mapping key'],
])('YAML with 200,000 keys and then %j is a fault', (last, reason) => {
  const keys = Array.from({ length: 20 * MANY }, (_, index) => `k${index}: 1\n`);
  expect(messagesOf(keys.join('') + last, 'yaml')).toEqual([expect.stringContaining(reason)]);
});

test('what nests past the limit is read as plain text', () => {
  const readQuoted = (depth: number): string =>
    readDocument(`${'>'.repeat(depth)} \`a\` $b$`, 'markdown').body.text.slice(depth);
  expect(readQuoted(MAX_NESTING / 2)).toBe(' \uFFFC \uFFFC');
  expect(readQuoted(MAX_NESTING + 1)).toBe(' `a` $b$');
});

test('JSON that is both broken and too deep is a fault', () => {
  expect(messagesOf('['.repeat(10 * MANY), 'json')).toEqual([expect.stringContaining('not valid JSON')]);
});

test.each(['json', 'yaml', 'toml'] as const)('%s nested past the limit is a fault', (format) => {
  const value = `${'['.repeat(MANY)}${']'.repeat(MANY)}`;
  expect(messagesOf(format === 'toml' ? `a = ${value}` : value, format)).toEqual([expect.stringMatching(/nest/)]);
});
