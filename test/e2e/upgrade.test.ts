import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { found, listed, post, site } from '../support/site.ts';

const STORED = ['content-gate.config.json', 'content-gate.baseline.json'];

/** Posts, with the config and the baseline that a release wrote for them. Never edit those two files. */
function releasedSite(release) {
  const released = site();
  cpSync(new URL(`released-${release}`, import.meta.url), released.root, { recursive: true });
  return released;
}

test.each([
  // Each of these has another extent or rule than its record.
  ['0.1', ['경験', '问**题', '정말 좋아요']],
  ['0.2', ['**「重要」**', '```js', '[cite: 3]']],
])('a config and a baseline of %s still hold every finding, before and after a migration', async (release, marked) => {
  const released = releasedSite(release);
  const before = STORED.map(released.read);
  const all = await released.json(['check', '--no-baseline']);
  expect(all.findings.map(({ text }) => text)).toEqual(expect.arrayContaining(marked));
  async function expectAllHeld() {
    const report = await released.json(['check']);
    expect([found(report), report.suppressed.baseline, report.stale]).toEqual([[], all.findings.length, 0]);
    expect((await released.astro(['build'])).status).toBe(0);
  }

  await expectAllHeld();
  expect((await released.cli(['baseline'])).stdout).toContain('Add --prune to migrate them.');
  expect(STORED.map(released.read)).toEqual(before);

  expect((await released.cli(['baseline', '--prune'])).status).toBe(0);
  const { version, findings } = JSON.parse(released.read(STORED[1]));
  expect([version, findings.filter((record) => !('doubtful' in record))]).toEqual([2, []]);
  await expectAllHeld();
});

test('a migration before any build keeps the records of pages', async () => {
  const released = releasedSite('0.2');
  await released.cli(['baseline', '--prune']);
  expect((await released.astro(['build'])).status).toBe(0);
});

test('what only the new rules find fails until baseline --accept-new', async () => {
  const released = releasedSite('0.1');
  released.write({ 'src/content/blog/fence.md': post('設定します。\n\n```js\nrun();\n\nこれで設定は終わりです。') });
  expect(listed(await released.cli(['check']))).toEqual(['src/content/blog/fence.md:7:1 error broken-markdown']);

  await released.cli(['baseline', '--accept-new']);
  expect((await released.astro(['build'])).status).toBe(0);
});
