import { expect, test } from 'vitest';
import { indexLines, sliceContext } from '../../../src/document/position.ts';

test('lines end at LF, CRLF and CR, and columns count UTF-16 units', () => {
  expect([0, 2, 5, 7, 9, 10].map(indexLines('a\nb\r\nc\r𠮷d'))).toEqual([
    { line: 1, column: 1 },
    { line: 2, column: 1 },
    { line: 3, column: 1 },
    { line: 4, column: 1 },
    { line: 4, column: 3 },
    { line: 4, column: 4 },
  ]);
});

test('context is the rest of the line', () => {
  expect(sliceContext('一\r前开後\r\n二', { start: 3, end: 4 })).toEqual({ before: '前', after: '後' });
});

test('a long line is cut between characters', () => {
  const side = '𠮷'.repeat(100);
  expect(sliceContext(`${side}a开a${side}`, { start: 201, end: 202 })).toEqual({
    before: `…${'𠮷'.repeat(29)}a`,
    after: `a${'𠮷'.repeat(29)}…`,
  });
});
