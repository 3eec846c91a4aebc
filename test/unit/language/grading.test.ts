import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grade } from '../../../src/checks/language/leaks/grading.ts';
import type { Confidence, LeakRuleId, Match } from '../../../src/checks/language/leaks/match.ts';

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

test('a strong match makes errors of weak ones, and warnings of faint ones', () => {
  expect(grades([...unsure, match('strong')])).toEqual([
    'weak error',
    'faint warning',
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
    'faint warning',
    'doubtful warning',
  ]);
});

test('an error is still reported once any other matches have been fixed', () => {
  const confidences = fc.constantFrom<Confidence>('strong', 'weak', 'faint', 'doubtful');
  fc.assert(
    fc.property(fc.array(fc.tuple(confidences, fc.boolean())), (list) => {
      const matches = list.map(([confidence]) => match(confidence));
      const left = matches.filter((_, index) => list[index]?.[1]);
      const errors = grade(matches).filter((each) => !each.isDoubtful && left.includes(each));
      const reported = grade(left);
      expect(errors.filter((each) => !reported.includes(each))).toEqual([]);
    }),
    { seed: 1 },
  );
});
