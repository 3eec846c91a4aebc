import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkMarkdown } from '../../../src/text.ts';

// Both sets are model-written.
const readCases = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8'));

/** The gravest findings that each expectation allows. */
const ALLOWED = {
  error: ['error'],
  warning: ['error', 'warning'],
  pass: ['warning', 'nothing'],
  nothing: ['nothing'],
};

test.each(readCases('posts'))('a post with $name gives: $expect', ({ file, markdown, expect: expected }) => {
  const severities = checkMarkdown(markdown, { file }).findings.map(({ severity }) => severity);
  const gravest = severities.includes('error') ? 'error' : (severities[0] ?? 'nothing');
  expect(ALLOWED[expected]).toContain(gravest);
});

test.each(readCases('words'))('the errors in $name are $errors', ({ markdown, errors }) => {
  const found = checkMarkdown(markdown).findings.filter(({ severity }) => severity === 'error');
  expect(found.map(({ text }) => text)).toEqual(errors.map((word) => expect.stringContaining(word)));
});
