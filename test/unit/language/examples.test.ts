import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DOCUMENT_RULES } from '../../../src/pipeline/document-rules.ts';
import { checkMarkdown } from '../../../src/text.ts';

const page = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const sections = page
  .split(/^## /m)
  .map((text) => ({ heading: text.slice(0, text.indexOf('\n')), rows: listRows(text) }));
const ids: string[] = DOCUMENT_RULES.map(({ id }) => id);

function readCell(cell = ''): string | undefined {
  if (cell === '(delete)') return '';
  const code = /^`(.+)`$/.exec(cell)?.[1];
  return code?.replace(/\\n|\\u[\da-f]{4}/g, (written) => JSON.parse(`"${written}"`));
}

/** The rows of a section's tables. The first heading of each table says what its examples should give. */
function listRows(section: string) {
  const tables = section.matchAll(/^\| (Error|Warning|Passes) \|(.*)\n.*\n((?:\|.*\n)+)/gm);
  return [...tables].flatMap(([, result = '', headings = '', rows = '']) =>
    rows
      .trim()
      .split('\n')
      .map((row) => {
        const [source = '', text, suggestion] = row
          .split('|')
          .slice(1)
          .map((cell) => readCell(cell.trim()));
        const finding = {
          severity: result.toLowerCase(),
          text,
          ...(headings.includes('Suggestion') && { suggestion }),
        };
        return { source, finding: result === 'Passes' ? undefined : finding };
      }),
  );
}

describe.each(sections.filter(({ rows }) => rows.length > 0))('the examples under $heading', ({ heading, rows }) => {
  test.each(rows)('$source', ({ source, finding }) => {
    const expected = finding ? [{ ...finding, ...(ids.includes(heading) && { rule: heading }) }] : [];
    expect(checkMarkdown(source).findings).toMatchObject(expected);
  });
});

test('every rule about text has examples, and its default level is the one in the table', () => {
  for (const { id, level } of DOCUMENT_RULES.filter((rule) => rule.id !== 'unreadable-file')) {
    const { rows = [] } = sections.find(({ heading }) => heading === id) ?? {};
    expect(rows.length, `the examples of ${id} in docs/rules.md`).toBeGreaterThan(0);
    expect(page).toContain(`| [\`${id}\`](#${id}) | ${level} |`);
  }
});
