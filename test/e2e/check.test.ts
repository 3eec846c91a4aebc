import { expect, test } from 'vitest';
import { project } from '../support/project.ts';
import { astroConfig, blog, CLEAN, contentConfig, DIARY, DIRTY, found, post, site } from '../support/site.ts';

const FILES = {
  'astro.config.mjs': `console.log('noise from the config');${astroConfig({ options: "{ allow: ['字节'] }" })}`,
  'src/content/blog/good.md': post('字节という語は許可されています。'),
  'src/content/blog/dirty.md': post(DIRTY),
  'src/content/blog/untitled.md': CLEAN,
  'src/content/blog/broken.md': post(CLEAN, 'title: [unclosed'),
  'content/blog/misplaced.md': DIRTY,
};

test('a good file passes, whatever is wrong with the others', async () => {
  const mixed = site(FILES);
  const report = await mixed.json(['check', 'good.md'], { cwd: mixed.path('src/content/blog') });
  expect(report).toMatchObject({ status: 0, findings: [], files: { found: 1, checked: 1, skipped: 0 } });
});

test('a named file has to be read, valid and clean', async () => {
  const mixed = site({ ...FILES, 'stray.md': post('ルートに置かれた記事です。') });
  const named = [
    'src\\content\\blog\\dirty.md',
    mixed.path('src/content/blog/untitled.md'),
    'content/blog/misplaced.md',
    'stray.md',
  ];
  const report = await mixed.json(['check', ...named]);
  expect(found(report)).toEqual([
    'content/blog/misplaced.md:1:1 error invalid-entry',
    'content/blog/misplaced.md:1:1 error unread-file',
    'content/blog/misplaced.md:1:3 error foreign-kanji',
    'src/content/blog/dirty.md:5:3 error foreign-kanji',
    'src/content/blog/untitled.md:1:1 error invalid-entry',
    'stray.md:1:1 error unread-file',
  ]);
  expect(report.findings[1].message).toContain('Move it to src/content/blog');
  expect(report.findings[4].message).toContain('title is required');
  expect(report.status).toBe(1);
});

test('broken front matter or a wrong encoding is reported once, by its cause', async () => {
  const report = await site({ ...FILES, 'src/content/blog/utf16.md': Buffer.from(`\uFEFF${post()}`, 'utf16le') }).json([
    'check',
    'src/content/blog/broken.md',
    'src/content/blog/utf16.md',
  ]);
  expect(found(report)).toEqual([
    'src/content/blog/broken.md:2:16 error unreadable-file',
    'src/content/blog/utf16.md:1:1 error broken-text',
  ]);
});

test('a loader that fails is a finding for the site, and no fault of a named file', async () => {
  const offline = site({
    'src/content.config.ts': contentConfig(
      `${blog()}, cms: defineCollection({ loader: () => { throw new Error('offline'); } })`,
    ),
    'src/content/blog/a.md': post(),
  });
  expect(found(await offline.json(['check']))).toEqual(['src/content.config.ts:1:1 error invalid-entry']);
  expect((await offline.json(['check', 'src/content/blog/a.md'])).status).toBe(0);
});

test('a copied article is reported by check and by the build, at the level set for it', async () => {
  const repeating = site({
    'src/content/blog/z-first.md': post(DIARY, 'title: 旅\ndate: 2026-01-01'),
    'src/content/blog/a-again.md': post(DIARY, 'title: 旅の記録\ndate: 2026-02-01'),
  });
  const { findings, status } = await repeating.json(['check', 'src/content/blog/a-again.md']);
  expect(findings).toMatchObject([
    { rule: 'duplicate', severity: 'warning', other: { file: 'src/content/blog/z-first.md' } },
  ]);
  expect(status).toBe(0);

  repeating.write({
    'content-gate.config.json': { collections: { blog: { rules: { duplicate: 'error', similar: 'warning' } } } },
  });
  const run = await repeating.astro(['build']);
  expect(run.output).toMatch(/a-again\.md:\d+:\d+ {2}error {2}duplicate/);
  expect(run.output).toMatch(/ {2}warning {2}similar/);
  expect(run.status).toBe(1);
});

test.each([
  ['a missing file', () => site(), ['nowhere.md'], 'No such file or folder: nowhere.md'],
  ['no Astro project', () => project(), [], 'There is no Astro project'],
  ['a broken content config', () => site({ 'src/content.config.ts': 'throw new Error("oops")' }), [], 'oops'],
])('%s means that it could not run', async (_, make, args, message) => {
  const run = await make().cli(['check', ...args]);
  expect(run.stderr).toContain(message);
  expect([run.status, run.stdout]).toEqual([2, '']);
});

test('an image that the build would not find fails a named file', async () => {
  const pictured = site({
    'src/content.config.ts': contentConfig(blog('({ image }) => z.object({ title: z.string(), hero: image() })')),
    'src/content/blog/ある 絵.png': '',
    'src/content/blog/a.md': post(
      '![絵](./ある%20絵.png)\n\n`![絵](./code.png)`\n\n![絵](./gone.png "題")',
      'title: 絵\nhero: ./hero.jpg',
    ),
  });
  const { findings } = await pictured.json(['check', 'src/content/blog/a.md']);
  expect(findings.map(({ message }) => message.replace(/.*entry: /, ''))).toEqual([
    'there is no image at ./gone.png',
    'hero: there is no such image',
  ]);
});
