import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classAt } from '../../../src/checks/language/letters/characters.ts';
import { Char } from '../../../src/checks/language/letters/classes.ts';
import { listRuns } from '../../../src/checks/language/letters/runs.ts';

test('letters of one kind in a row make a run', () => {
  const text = '新しいAPIの𠮷问题、カメラ 한국🎉';
  expect(listRuns(text).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`)).toEqual([
    'kanji 新',
    'hiragana しい',
    'latin API',
    'hiragana の',
    'kanji 𠮷问题',
    'katakana カメラ',
    'other 한국',
  ]);
});

test('the runs of any text hold each of its letters once, and nothing else', () => {
  const property = fc.property(fc.string({ unit: 'binary', size: 'medium' }), (text) => {
    const letters = [...text].filter((character) => classAt(character, 0) !== Char.Neutral);
    expect(listRuns(text).flatMap(({ start, end }) => [...text.slice(start, end)])).toEqual(letters);
  });
  fc.assert(property, { seed: 1 });
});
