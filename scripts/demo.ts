/** Builds the playground twice: with a contaminated post, which must be rejected, and without it, which must pass. */
import { spawnSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';

const INCOMING = 'playground/incoming/miso.md';
const POSTED = 'playground/src/content/blog/miso.md';

function build(title: string, status: number, expected: string[]): void {
  console.log(`\n=== ${title}\n`);
  const run = spawnSync(process.execPath, ['../node_modules/astro/astro.js', 'build'], {
    cwd: 'playground',
    encoding: 'utf8',
    // The rejection is on purpose, so it makes no annotations.
    env: {
      ...process.env,
      ASTRO_TELEMETRY_DISABLED: '1',
      GITHUB_ACTIONS: '',
      FORCE_COLOR: process.stdout.isTTY ? '1' : undefined,
    },
  });
  const output = run.stdout + run.stderr;
  console.log(output);
  if (run.status !== status || !expected.every((text) => output.includes(text))) {
    throw new Error(`Expected exit status ${status} and a mention of ${expected.join(' and ')}.`);
  }
}

copyFileSync(INCOMING, POSTED);
try {
  build('A new post has Chinese and Korean in it, so the build is rejected.', 1, ['foreign-kanji', 'foreign-script']);
} finally {
  rmSync(POSTED);
}
build('Without that post the build passes, and reports a folder that nothing reads.', 0, ['content/blog']);
