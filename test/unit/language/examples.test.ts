import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkMarkdown } from '../../../src/text.ts';

interface Example {
  source: string;
  findings: { rule: string; severity: string; text?: string; suggestion?: string }[];
}

const RULES = ['foreign-script', 'foreign-kanji', 'chinese-word', 'foreign-word', 'broken-text', 'wrong-language'];
const sections = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8').split(/^## /m);

/** The rows of a rule's tables. The first heading of each table says what its examples should give. */
function examplesOf(rule: string): Example[] {
  const section = sections.find((each) => each.startsWith(`${rule}\n`)) ?? '';
  return [...section.matchAll(/^\| (Error|Warning|Passes) \|.*\n.*\n((?:\|.*\n)+)/gm)].flatMap(
    ([, result = '', rows = '']) =>
      rows
        .trim()
        .split('\n')
        .map((row) => {
          const [source = '', text, suggestion] = Array.from(row.matchAll(/`([^`]+)`/g), ([, code]) => code);
          const findings = result === 'Passes' ? [] : [{ rule, severity: result.toLowerCase(), text, suggestion }];
          return { source: source.replaceAll('\\n', '\n'), findings };
        }),
  );
}

describe.each(RULES)('the documented examples of %s', (id) => {
  test.each(examplesOf(id))('$source', ({ source, findings }) => {
    const found = checkMarkdown(source).findings;
    expect(found.map(({ rule, severity, text, suggestion }) => ({ rule, severity, text, suggestion }))).toEqual(
      findings,
    );
  });
});
