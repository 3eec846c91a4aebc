import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkFile } from '../../../src/gate/file.ts';
import { policiesOf } from '../../../src/gate/policy.ts';

test.each([
  ['deleted during the run', path.join(tmpdir(), 'no-such-folder/a.md'), 'ENOENT'],
  ['that cannot be read', tmpdir(), 'EISDIR'],
])('a file %s is a finding that gives the cause', (_, input, cause) => {
  expect(checkFile(input, { file: 'a.md' }, policiesOf({})()).findings).toMatchObject([
    { rule: 'unreadable-file', severity: 'error', file: 'a.md', message: expect.stringContaining(cause) },
  ]);
});
