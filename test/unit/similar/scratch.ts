import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'content-gate-similar-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
