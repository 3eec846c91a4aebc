import { expect, test } from 'vitest';
import { grade } from '../../../src/checks/language/grading.ts';
import type { Confidence, LeakRuleId, Match } from '../../../src/checks/language/match.ts';

function match(confidence: Confidence, rule: LeakRuleId = 'chinese-word'): Match {
  return { rule, start: 0, end: 1, confidence, script: 'Chinese', message: '' };
}

function grades(matches: Match[]): string[] {
  return grade(matches).map(({ confidence, isDoubtful }) => `${confidence} ${isDoubtful ? 'warning' : 'error'}`);
}

const unsure = [match('weak'), match('faint'), match('doubtful')];

test('without a strong match, weak ones warn and faint ones are dropped', () => {
  expect(grades(unsure)).toEqual(['weak warning', 'doubtful warning']);
});

test('a strong match makes errors of all but the doubtful', () => {
  expect(grades([...unsure, match('strong')])).toEqual([
    'weak error',
    'faint error',
    'doubtful warning',
    'strong error',
  ]);
});

test('broken text is an error that proves nothing of the rest', () => {
  expect(grades([...unsure, match('strong', 'broken-text')])).toEqual([
    'weak warning',
    'doubtful warning',
    'strong error',
  ]);
});

test('two different clues make errors as a strong match does, and one that repeats does not', () => {
  const clue = (word: string): Match => ({ ...match('weak'), clue: word });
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
