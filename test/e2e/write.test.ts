import { hash } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project, start } from '../support/project.ts';
import { CLEAN, DIRTY, post, site } from '../support/site.ts';

const CLI = path.join(process.env.SITES_DIR, 'node_modules/astro-content-gate/dist/cli.cjs');
const LONG = Array.from({ length: 20_000 }, (_, index) => `${index}: ${CLEAN}\n\n`).join('');

/** Runs a command as if the disk were full once a file has 1 MB. Vite's own files need half of that. */
function runLimited(folder, command) {
  return start('sh', ['-c', `ulimit -f 2048; "$0" "$1" ${command}`, process.execPath, CLI], { cwd: folder.root }).done;
}

const listTemporary = ({ root }) => readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.tmp'));

test('an article that cannot be written whole stays as it was, and counts as not fixed', async () => {
  const folder = project({ 'long.md': post(LONG + DIRTY), 'short.md': post(DIRTY) });
  const run = await runLimited(folder, 'fix . --write');
  expect(run.stdout).toMatch(/Not written\n +long\.md +Cannot write long\.md: EFBIG/);
  expect(run.stdout).toContain('Made 1 change in 1 of 2 files, which leaves 1 error in 1 file.');
  expect([run.status, folder.read('long.md'), listTemporary(folder)]).toEqual([1, post(LONG + DIRTY), []]);
});

test('a read-only article is not replaced', async () => {
  const folder = project({ 'a.md': post(DIRTY) });
  chmodSync(folder.path('a.md'), 0o444);
  expect(await folder.json(['fix', '.', '--write'])).toMatchObject({
    status: 1,
    changes: [],
    skipped: [{ file: 'a.md', reason: expect.stringContaining('read-only') }],
    remaining: { errors: 1 },
  });
  expect(folder.read('a.md')).toBe(post(DIRTY));
});

const folders = `src/content/blog/${`${'a'.repeat(200)}/`.repeat(4)}`;
/** Long paths make a long report of a few posts. */
const leaks = Object.fromEntries(Array.from({ length: 1400 }, (_, index) => [`${folders}${index}.md`, post(DIRTY)]));

/** The audit's page is compressed, so each finding has a context that no other has. */
const lines = Array.from({ length: 15_000 }, (_, index) => hash('sha512', `${index}`, 'base64'));
const unlike = { 'src/content/blog/b.md': post(lines.map((line) => `\`${line}\`${DIRTY}\`${line}\``).join('\n\n')) };

test.each([
  ['AGENTS.md', LONG, 'init', {}],
  ['content-gate.config.json', JSON.stringify({ allow: [LONG] }), 'init', {}],
  ['.claude/settings.json', JSON.stringify({ env: { NOTE: LONG } }), 'init --hook', {}],
  ['content-gate.baseline.json', '{ "version": 1, "findings": [] }', 'baseline --accept-new', leaks],
  ['audit.html', '<!doctype html><title>Content audit: old</title>', 'audit --format html --output audit.html', unlike],
])('%s stays as it was if it cannot be written whole', async (file, text, command, posts) => {
  const gated = site({ 'src/content/blog/a.md': post(), ...posts, [file]: text });
  const run = await runLimited(gated, command);
  expect(run.stderr).toContain(`Cannot write ${path.basename(file)}: EFBIG`);
  expect([run.status, gated.read(file), listTemporary(gated)]).toEqual([2, text, []]);
});

test('output that is cut short is a failure', async () => {
  const folder = project(leaks);
  const run = await runLimited(folder, 'fix . --write --format json > report.json');
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('Cannot write the output: EFBIG')]);
});

test('a link to a file that does not exist yet stays a link', async () => {
  const gated = site({ 'src/content/blog/a.md': post() });
  symlinkSync('src/guide.txt', gated.path('AGENTS.md'));
  await gated.cli(['init']);
  expect(lstatSync(gated.path('AGENTS.md')).isSymbolicLink()).toBe(true);
  expect(statSync(gated.path('src/guide.txt')).size).toBeGreaterThan(0);
});
