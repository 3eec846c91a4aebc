import { expect, test } from 'vitest';
import { readDataEntries } from '../../../src/core/stored-entry.ts';
import { refuseDocument } from '../../../src/document/blank.ts';
import { checkDocument } from '../../../src/pipeline/check-document.ts';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

test('every record that Astro stores is checked, though its file is past a limit', () => {
  const entries = Array.from({ length: 30_000 }, (_, id) => ({ id: `${id}`, data: { title: 'この问题は重要です' } }));
  const document = readDataEntries(refuseDocument('', 'Too long.'), entries);
  const { findings } = checkDocument(document, { file: 'a.json' }, resolveSettings({})());
  expect(findings.map(({ field }) => field)).toEqual(entries.map(({ id }) => `${id}.title`));
});
