import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkMarkdown } from '../../../src/text.ts';

const MARK = /⟦\w+\|(.*?)⟧/;

function readSentences(name: string): string[] {
  const text = readFileSync(new URL(`../../accuracy/${name}.txt`, import.meta.url), 'utf8');
  // The first line says what the file holds.
  return text.trim().split(/\r?\n/).slice(1);
}

function listErrors(sentence: string): string[] {
  const { findings } = checkMarkdown(`---\ntitle: 今日のお知らせ\n---\n\n${sentence}\n`);
  return findings.filter(({ severity }) => severity === 'error').map(({ text }) => text);
}

test('one slip stops its entry, but for the known misses', () => {
  const missed = readSentences('slips').flatMap((sentence) => {
    const slip = MARK.exec(sentence)?.[1] ?? sentence;
    return listErrors(sentence.replace(MARK, '$1')).some((text) => text.includes(slip)) ? [] : slip;
  });
  expect(missed).toEqual(['字段', '様式', '支持', '部署', '隊列', '的']);
});

test('sentences that only look like slips pass', () => {
  expect(readSentences('honest').flatMap(listErrors)).toEqual([]);
});
