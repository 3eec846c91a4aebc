import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readDocumentFile } from '../../../src/document/file.ts';
import { checkDocument } from '../../../src/pipeline/check-document.ts';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

test.each([
  ['deleted during the run', path.join(tmpdir(), 'no-such-folder/a.md'), 'ENOENT'],
  ['that cannot be read', tmpdir(), 'EISDIR'],
])('a file %s is a finding that gives the cause', (_, input, cause) => {
  expect(checkDocument(readDocumentFile(input), { file: 'a.md' }, resolveSettings({})()).findings).toMatchObject([
    { rule: 'unreadable-file', severity: 'error', file: 'a.md', message: expect.stringContaining(cause) },
  ]);
});
