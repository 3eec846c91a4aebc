import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import { MAX_ARTICLE_LENGTH, MAX_NESTING } from '../../../src/document/limits.ts';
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

test('markup too dense for the parser is refused, and the same amount in many blocks is read', () => {
  expect(messagesOf('>'.repeat(100 * MANY), 'markdown')).toEqual([expect.stringContaining('1,000 marks')]);
  expect(messagesOf('{a}'.repeat(2 * MANY), 'mdx')).toEqual([expect.stringContaining('10,000 tags')]);
  expect(messagesOf('> {a}\n\n'.repeat(2 * MANY), 'mdx')).toEqual([]);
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
