import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import { MAX_NESTING, MAX_PARSED_LINES, MAX_SOURCE_LENGTH } from '../../../src/document/limits.ts';
import type { Format } from '../../../src/document/types.ts';

const MANY = 50_000;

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
    expect(readDocument(`前\n${unit.repeat(MANY)} \`a\`\n\n后`, format).body.text).toContain('前');
  });
});

test('a source past the limit is not read', () => {
  expect(readDocument('a'.repeat(MAX_SOURCE_LENGTH + 1), 'markdown')).toMatchObject({
    body: { text: '' },
    faults: [{ start: 0, end: 0, message: expect.stringContaining('longer than') }],
  });
});

test('quotations nest up to the limit', () => {
  expect(messagesOf(`${'>'.repeat(MAX_NESTING)} 文`, 'markdown')).toEqual([]);
  expect(messagesOf(`${'>'.repeat(MAX_NESTING + 1)} 文`, 'markdown')).toEqual([expect.stringContaining('nest more')]);
});

test.each(['json', 'yaml', 'toml'] as const)('%s nested past the limit is a fault', (format) => {
  const value = `${'['.repeat(MANY)}${']'.repeat(MANY)}`;
  expect(messagesOf(format === 'toml' ? `a = ${value}` : value, format)).toEqual([expect.stringMatching(/nest/)]);
});

test('only what needs a full parse is limited in lines and marks', () => {
  const long = '- `a`\n'.repeat(MAX_PARSED_LINES);
  const dense = '[a]'.repeat(MANY);
  expect(messagesOf(`${long}\n${dense}`, 'markdown')).toEqual([]);
  expect(messagesOf(`<?a?>\n\n${long}`, 'markdown')).toEqual([expect.stringContaining('Split the file up')]);
  expect(messagesOf(`<?a?>\n\n${']'.repeat(MANY)}`, 'markdown')).toEqual([expect.stringContaining('This paragraph')]);
  expect(messagesOf(`${dense} <?a?>`, 'markdown')).toEqual([expect.stringContaining('This paragraph')]);
});
