import { expect, test } from 'vitest';
import { judge } from '../../../src/language/judgement.ts';
import type { Evidence, Sign, SignRule } from '../../../src/language/types.ts';

function sign(evidence: Evidence, rule: SignRule = 'chinese-word'): Sign {
  return { rule, start: 0, end: 1, evidence, script: 'Chinese', message: '' };
}

function grades(signs: Sign[]): string[] {
  return judge(signs).map(({ evidence, severity }) => `${evidence} ${severity}`);
}

const unsure = [sign('weak'), sign('faint'), sign('doubtful')];

test('without a strong sign, weak ones warn and faint ones are dropped', () => {
  expect(grades(unsure)).toEqual(['weak warning', 'doubtful warning']);
});

test('a strong sign makes errors of all but the doubtful', () => {
  expect(grades([...unsure, sign('strong')])).toEqual([
    'weak error',
    'faint error',
    'doubtful warning',
    'strong error',
  ]);
});

test('broken text is an error that proves nothing of the rest', () => {
  expect(grades([...unsure, sign('strong', 'broken-text')])).toEqual([
    'weak warning',
    'doubtful warning',
    'strong error',
  ]);
});

test('what the caller put on a sign stays, and the sign itself is not changed', () => {
  const placed = Object.freeze({ ...sign('strong'), field: 'title' });
  expect(judge([placed])).toEqual([{ ...placed, severity: 'error' }]);
});

test('two different clues make errors as a strong sign does, and one that repeats does not', () => {
  const clue = (word: string): Sign => ({ ...sign('weak'), clue: word });
  expect(grades([clue('a'), clue('a'), ...unsure])).toEqual([
    'weak warning',
    'weak warning',
    'weak warning',
    'doubtful warning',
  ]);
  expect(grades([clue('a'), clue('b'), ...unsure])).toEqual([
    'weak error',
    'weak error',
    'weak error',
    'faint error',
    'doubtful warning',
  ]);
});
