import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { found, listed, post, site } from '../support/site.ts';

const STORED = ['content-gate.config.json', 'content-gate.baseline.json'];

/** Posts, with the config and the baseline that version 0.1 wrote for them. Never edit those two files. */
function releasedSite() {
  const released = site();
  cpSync(new URL('released-0.1', import.meta.url), released.root, { recursive: true });
  return released;
}

test('a config and a baseline of version 0.1 still hold every finding, and stay as they are', async () => {
  const released = releasedSite();
  const before = STORED.map(released.read);

  const all = await released.json(['check', '--no-baseline']);
  // Each of these has another extent or rule than its record.
  expect(all.findings.map(({ text }) => text)).toEqual(expect.arrayContaining(['경験', '问**题', '정말 좋아요']));
  const report = await released.json(['check']);
  expect([found(report), report.suppressed.baseline, report.stale]).toEqual([[], all.findings.length, 0]);

  expect((await released.astro(['build'])).status).toBe(0);
  expect(STORED.map(released.read)).toEqual(before);
});

test('what only the new rules find fails until baseline --accept-new', async () => {
  const released = releasedSite();
  released.write({ 'src/content/blog/fence.md': post('設定します。\n\n```js\nrun();\n\nこれで設定は終わりです。') });
  expect(listed(await released.cli(['check']))).toEqual(['src/content/blog/fence.md:7:1 error broken-markdown']);

  await released.cli(['baseline', '--accept-new']);
  expect((await released.astro(['build'])).status).toBe(0);
});
