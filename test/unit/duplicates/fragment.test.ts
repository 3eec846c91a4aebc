import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findFragment, MAX_FRAGMENT_LENGTH } from '../../../src/checks/duplicates/find.ts';
import { english, japanese, post, withErrors } from './prose.ts';
import { articlesOf, numbered, type Sources } from './site.ts';

const story = japanese(1, 30);
const others = numbered(10, (index) => post([...japanese(10 + index), ...english(10 + index)]));
const placesOf = (fragment: string, sources: Sources): string[] =>
  findFragment(fragment, articlesOf({ ...others, ...sources })).map(({ file, line }) => `${file}:${line}`);

test('every holder is returned, the most exact first, with the line', () => {
  const sources = { 'edited.md': post([withErrors(story[2], 40)]), 'story.md': post(story) };
  expect(findFragment(story[2], articlesOf({ ...others, ...sources }))).toEqual([
    { file: 'story.md', line: 9, score: 1, text: story[2].slice(0, 40) },
    { file: 'edited.md', line: 5, score: 0.987, text: withErrors(story[2], 40).slice(0, 40) },
  ]);
});

test('a fragment with an error in every few characters finds its source, and one from elsewhere nothing', () => {
  const language = fc.constantFrom(
    { write: japanese, every: 6, wrong: '误' },
    { write: english, every: 9, wrong: 'x' },
  );
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 1e6 }), fc.nat(400), language, (seed, start, { write, every, wrong }) => {
      const fragment = write(seed)
        .join('')
        .slice(start, start + 200);
      const found = findFragment(
        withErrors(fragment, every, wrong),
        articlesOf({ 'a.md': post(write(seed)), ...others }),
      );
      expect(found.map(({ file }) => file)).toEqual(['a.md']);
      expect(placesOf(fragment, {})).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['a few words', story[1].slice(0, 8), ['a.md:7']],
  ['a long transcript', withErrors(story.slice(3).join(''), 7), ['a.md:11']],
  ['a reading that skips a paragraph', story[0] + story[2], ['a.md:5']],
  ['Markdown with a long URL', `[${story[1]}](https://example.org/${'path/'.repeat(40)})`, ['a.md:7']],
  ['text after a stray fence', `\`\`\`\n${story[1]}`, ['a.md:7']],
  ['a few words with one wrong', withErrors(story[1].slice(0, 8), 5), []],
  ['one shared sentence in other text', story[0].slice(0, 26) + japanese(2, 1)[0], []],
])('%s', (_, fragment, expected) => {
  expect(placesOf(fragment, { 'a.md': post(story) })).toEqual(expected);
});

test('front matter is searched, and code is not', () => {
  const sources = { 'a.md': post([], `title: 題\ndescription: ${story[0]}`), 'b.md': post([`\`${story[0]}\``]) };
  expect(placesOf(story[0], sources)).toEqual(['a.md:3']);
});

test('too little and too much text are refused', () => {
  expect(() => findFragment('あ。', [])).toThrow('The text is too short to look for.');
  expect(() => findFragment('あ'.repeat(MAX_FRAGMENT_LENGTH + 1), [])).toThrow('over the limit of 50000 characters');
});
