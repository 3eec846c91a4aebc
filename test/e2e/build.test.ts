import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.ts';
import {
  astroConfig,
  blog,
  CLEAN,
  contentConfig,
  DIARY,
  DIRTY,
  found,
  listed,
  post,
  site,
  WITH_MDX,
} from '../support/site.ts';

test('a clean site builds, and the log says how much was checked', async () => {
  const run = await site({
    'src/content/blog/a.md': post(),
    'src/content/blog/b.md': post('Plain English.', 'title: English'),
    'src/content/blog/ko/c.md': post('한국어로 쓴 글입니다.', 'title: 제목'),
  }).astro(['build']);
  expect(listed(run)).toEqual([]);
  expect(run.output).toContain(
    'Checked 3 of 3 entries (1 English, 1 Japanese, 1 Korean). No errors. Read 1 built page.',
  );
  expect(run.status).toBe(0);
});

test('one run lists every finding in every kind of file, and build, sync, check and scan agree', async () => {
  const dirty = site({
    'astro.config.mjs': astroConfig({
      imports: `${WITH_MDX.imports} import markdoc from '@astrojs/markdoc';`,
      before: 'mdx(), markdoc(),',
    }),
    'src/content.config.ts': contentConfig(blog(undefined, '**/*.{md,mdx,mdoc}')),
    'src/content/blog/a.md': post(`${DIRTY}\n\n\`问题\` はコードです。設定は 매우 大切です。`, 'title: 开发の記録'),
    'src/content/blog/b.mdx': post(`<div>${DIRTY}</div>`),
    'src/content/blog/c.mdoc': post(`{% if true %}\n${DIRTY}\n{% /if %}`),
    'src/content/blog/d.md': post('这是一篇完全用中文写的文章，没有声明语言。', 'title: 中文'),
    'src/pages/about.md': post(DIRTY),
  });
  const expected = [
    'src/content/blog/a.md:2:8 error foreign-kanji',
    'src/content/blog/a.md:5:3 error foreign-kanji',
    'src/content/blog/a.md:7:17 error foreign-script',
    'src/content/blog/b.mdx:5:8 error foreign-kanji',
    'src/content/blog/c.mdoc:6:3 error foreign-kanji',
    'src/content/blog/d.md:5:1 error wrong-language',
    'src/pages/about.md:5:3 error foreign-kanji',
  ];

  const build = await dirty.astro(['build']);
  expect(listed(build)).toEqual(expected);
  expect(build.output).toContain(`  ${DIRTY}\n      ^^^^ `);
  expect(build.output).toContain('npx astro-content-gate baseline');
  expect(build.status).toBe(1);
  expect(existsSync(dirty.path('dist/index.html'))).toBe(false);

  const sync = await dirty.astro(['sync']);
  expect([sync.status, listed(sync)]).toEqual([1, expected]);
  const [check, scan] = [await dirty.json(['check']), await dirty.json(['scan', 'src'])];
  expect([check.status, found(check)]).toEqual([1, expected]);
  expect(scan.findings).toEqual(check.findings);
});

test('a warm cache lets nothing through, after installing the gate or tightening it', async () => {
  const warm = site({ 'astro.config.mjs': 'export default {};', 'src/content/blog/a.md': post(DIRTY) });
  const rejection = ['src/content/blog/a.md:5:3 error foreign-kanji'];
  expect((await warm.astro(['build'])).status).toBe(0);

  warm.write({ 'astro.config.mjs': astroConfig() });
  expect(listed(await warm.astro(['build']))).toEqual(rejection);

  warm.write({ 'content-gate.config.json': { allow: ['问题'] } });
  const allowed = await warm.astro(['build']);
  expect(allowed.output).toContain('Suppressed 1 by allow.');
  expect(allowed.status).toBe(0);

  warm.remove('content-gate.config.json');
  const tightened = await warm.astro(['build']);
  expect([tightened.status, listed(tightened)]).toEqual([1, rejection]);
});

test('a renamed file is reported under its new name', async () => {
  const renamed = site({
    'astro.config.mjs': astroConfig({ options: "{ rules: { 'foreign-kanji': 'warning' } }" }),
    'src/content/blog/old.md': post(DIRTY, 'title: 記事\nslug: fixed'),
  });
  await renamed.astro(['sync']);
  renamed.write({ 'src/content/blog/new.md': renamed.read('src/content/blog/old.md') });
  renamed.remove('src/content/blog/old.md');
  const run = await renamed.astro(['sync']);
  expect([run.status, listed(run)]).toEqual([0, ['src/content/blog/new.md:6:3 warning foreign-kanji']]);
  expect(run.output).not.toContain('read by no loader');
});

test('an invalid entry is listed beside contamination, and fails every build until it is fixed', async () => {
  const invalid = site({
    'src/content/blog/a.md': post(CLEAN, 'title: 7'),
    'src/content/blog/b.md': post(DIRTY),
  });
  const schemaError = 'src/content/blog/a.md:2:1 error invalid-entry';
  expect(listed(await invalid.astro(['build']))).toEqual([
    schemaError,
    'src/content/blog/b.md:5:3 error foreign-kanji',
  ]);
  invalid.write({ 'src/content/blog/b.md': post() });
  const again = await invalid.astro(['build']);
  expect([again.status, listed(again)]).toEqual([1, [schemaError]]);
});

test('imported Markdown is checked and counts as read', async () => {
  const importing = site({
    'tsconfig.json': { compilerOptions: { baseUrl: '.', paths: { '@bits/*': ['content/parts/*'] } } },
    'src/content/blog/a.md': post(),
    'content/parts/aliased.md': DIRTY,
    'content/raw.md': DIRTY,
    'content/news/one.md': `ニュースです。${CLEAN}`,
    'src/pages/index.astro': `---
import { Content } from '@bits/aliased.md';
import raw from '../../content/raw.md?raw';
const news = import.meta.glob('../../content/news/*.md');
---
<Content />{raw}{Object.keys(news)}`,
  });
  const run = await importing.astro(['build']);
  expect(listed(run)).toEqual([
    'content/parts/aliased.md:1:3 error foreign-kanji',
    'content/raw.md:1:3 error foreign-kanji',
  ]);
  expect(run.output).not.toContain('read by no loader');
  expect(run.status).toBe(1);
});

test('a site of Markdown pages alone is gated', async () => {
  const run = await project({ 'astro.config.mjs': astroConfig(), 'src/pages/index.md': DIRTY }).astro(['build']);
  expect([run.status, listed(run)]).toEqual([1, ['src/pages/index.md:1:3 error foreign-kanji']]);
});

test('a build fails if the gate could not attach', async () => {
  const run = await site({
    'src/content.config.ts': "export const collections = { blog: { type: 'content_layer', loader: 'nonsense' } };",
    'src/content/blog/a.md': post(),
  }).astro(['build']);
  expect(run.output).toContain('The gate could not attach to the collections in src/content.config.ts');
  expect(run.status).toBe(1);
});

test.each([
  ["{ alow: ['x'] }", 'unknown option alow'],
  ["{ collections: { blgo: { allow: ['x'] } } }", 'unknown option collections.blgo'],
])('the options %s are an error', async (options, message) => {
  const run = await site({ 'astro.config.mjs': astroConfig({ options }), 'src/content/blog/a.md': post() }).astro([
    'sync',
  ]);
  expect(run.output).toContain(message);
  expect(run.status).toBe(1);
});

test('in GitHub Actions a build annotates, from the root of the repository', async () => {
  const dirty = site({ 'src/content/blog/a,b.md': post(`::error 偽の${DIRTY}`) });
  const run = await dirty.astro(['build'], { env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: dirty.path('src') } });
  expect(run.output.split('\n').filter((line) => /^\s*::/.test(line))).toEqual([
    expect.stringMatching(
      /^::error file=content\/blog\/a%2Cb\.md,line=5,endLine=5,col=13,endColumn=15,title=foreign-kanji::/,
    ),
  ]);
});

test('a custom root and srcDir, and a base outside the project', async () => {
  const monorepo = project({
    'articles/a.md': post(DIRTY),
    'articles/b.MD': post(),
    'web/package.json': { type: 'module' },
    'web/astro.config.mjs': astroConfig({ rest: "root: './app', srcDir: './app/source'" }),
    'web/app/source/content.config.ts': contentConfig(
      "blog: defineCollection({ loader: glob({ base: '../../articles', pattern: '*.md' }) })",
    ),
  });
  const cwd = monorepo.path('web');
  const run = await monorepo.astro(['sync'], { cwd });
  expect([run.status, listed(run)]).toEqual([1, ['../articles/a.md:5:3 error foreign-kanji']]);
  expect(found(await monorepo.json(['check'], { cwd }))).toEqual([
    '../articles/a.md:5:3 error foreign-kanji',
    '../articles/b.MD:1:1 warning unread-file',
  ]);
});

test('a large site gets the same verdict, and publishes all its posts', async () => {
  const names = Array.from({ length: 230 }, (_, index) => `src/content/blog/${index}.md`);
  const large = site({
    ...Object.fromEntries(names.map((name) => [name, post()])),
    'content-gate.config.json': { collections: { blog: { allow: ['开发'] } } },
    'src/content/blog/0.md': post(DIRTY),
    'src/content/blog/1.md': post(DIARY),
    'src/content/blog/2.md': post(DIARY, 'title: 写し'),
    'src/content/blog/99.md': post(`开发中の${DIRTY}`),
    'src/pages/index.astro':
      "---\nimport { getCollection } from 'astro:content';\n---\n<p>{(await getCollection('blog')).length} posts</p>",
  });
  const expected = [
    'src/content/blog/0.md:5:3 error foreign-kanji',
    'src/content/blog/2.md:5:1 warning duplicate',
    'src/content/blog/99.md:5:7 error foreign-kanji',
  ];
  expect(listed(await large.astro(['build']))).toEqual(expected);
  expect(found(await large.json(['check']))).toEqual(expected);

  // Each of these builds finds the answers of the one before it in the cache.
  large.write({
    'src/content/blog/0.md': post(),
    'src/content/blog/7.md': post(DIRTY),
    'src/content/blog/2.md': post(),
  });
  expect(listed(await large.astro(['build']))).toEqual(['src/content/blog/7.md:5:3 error foreign-kanji', expected[2]]);
  large.remove('content-gate.config.json');
  expect(listed(await large.astro(['build']))).toContain('src/content/blog/99.md:5:1 error foreign-kanji');

  large.remove('src/content/blog/7.md');
  large.remove('src/content/blog/99.md');
  large.write({
    'src/content/blog/2.md': post(DIARY, 'title: 写し'),
    'node_modules/.astro/content-gate/answers.json': '{ damaged',
  });
  const run = await large.astro(['build']);
  expect([run.status, listed(run)]).toEqual([0, [expected[1]]]);
  expect(large.read('dist/index.html')).toContain('228 posts');
});

test('a cache that cannot be written to costs only time', async () => {
  const run = await site({
    'src/content/blog/a.md': post(),
    'node_modules/.astro/content-gate': 'a file in its way',
  }).astro(['build']);
  expect([run.status, listed(run)]).toEqual([0, []]);
});
