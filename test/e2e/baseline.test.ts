import { expect, test } from 'vitest';
import { DIRTY, found, listed, post, site } from '../support/site.ts';

const FILE = 'content-gate.baseline.json';

test('a dirty site adopts the gate, and only what is new fails', async () => {
  const dirty = site({
    'content-gate.config.json': { rules: { 'unread-file': 'error' } },
    'src/content/blog/a.md': post(DIRTY),
    'src/content/blog/b.md': post('新しい开发環境です。'),
    'content/blog/lost.md': '迷子の記事です。',
  });
  const records = () => JSON.parse(dirty.read(FILE)).findings.map(({ file, count }) => `${file} ${count}`);

  expect((await dirty.cli(['baseline'])).status).toBe(0);
  expect(JSON.parse(dirty.read(FILE))).toEqual({
    version: 2,
    findings: [
      { file: 'content/blog/lost.md', rule: 'unread-file', doubtful: false, count: 1 },
      {
        file: 'src/content/blog/a.md',
        rule: 'foreign-kanji',
        text: '问题',
        before: 'この',
        after: 'を調べます。',
        doubtful: false,
        count: 1,
      },
      expect.objectContaining({ file: 'src/content/blog/b.md', text: '开发' }),
    ],
  });

  dirty.write({ 'src/content/blog/a.md': post(`前置きを足しました。\n\n${DIRTY}`) });
  const edited = await dirty.astro(['build']);
  expect(edited.output).toContain('Suppressed 3 by the baseline.');
  expect(edited.status).toBe(0);
  expect(found(await dirty.json(['check', 'content/blog/lost.md']))).toContain(
    'content/blog/lost.md:1:1 error unread-file',
  );

  dirty.write({ 'src/content/blog/a.md': post(`${DIRTY}\n\n${DIRTY}`), 'src/content/blog/b.md': post() });
  const worse = await dirty.astro(['build']);
  expect([worse.status, listed(worse)]).toEqual([1, ['src/content/blog/a.md:7:3 error foreign-kanji']]);
  expect(worse.output).toContain('The baseline has 1 stale record.');

  const recorded = dirty.read(FILE);
  const refused = await dirty.cli(['baseline']);
  expect(refused.stdout).toContain('add --accept-new');
  expect([refused.status, dirty.read(FILE)]).toEqual([1, recorded]);

  await dirty.cli(['baseline', '--prune']);
  expect(records()).toEqual(['content/blog/lost.md 1', 'src/content/blog/a.md 1']);
  expect((await dirty.cli(['baseline', '--accept-new'])).status).toBe(0);
  expect(records()).toEqual(['content/blog/lost.md 1', 'src/content/blog/a.md 2']);
});

test('a damaged baseline stops the build and the command, and is left as it is', async () => {
  const damaged = site({ 'src/content/blog/a.md': post(), [FILE]: '{ "version": 1, "findings": [' });
  const [build, command] = [await damaged.astro(['build']), await damaged.cli(['baseline', '--accept-new'])];
  expect(build.output).toContain(`Cannot read ${FILE}`);
  expect([build.status, command.status, damaged.read(FILE)]).toEqual([1, 2, '{ "version": 1, "findings": [']);
});

test('a mistyped ignore comment leaves its file readable, and its record covers no limit', async () => {
  const file = 'src/content/blog/a.md';
  const mistyped = post('<!-- content-gate-ignore-next-line foreign-kanjii -->\n本文です。');
  const growing = site({ [file]: mistyped, 'src/content/blog/b.md': post('<!-- content-gate-ignore-start -->') });
  expect((await growing.json(['audit'])).folders).toMatchObject([{ files: 2, unreadable: 0, valid: 2 }]);
  await growing.cli(['baseline']);

  growing.write({ [file]: mistyped + '>'.repeat(11_000) });
  expect(found(await growing.json(['check']))).toEqual([`${file}:1:1 error unreadable-file`]);
});
