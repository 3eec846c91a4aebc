import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { astroMajor, project } from '../support/project.ts';
import { astroConfig, blog, CLEAN, contentConfig, found, listed, post, site } from '../support/site.ts';

const PAGES = {
  'src/pages/[collection]/[id].astro': `---
import { getCollection } from 'astro:content';
import { collections } from '../../content.config.ts';
export async function getStaticPaths() {
  const entries = await Promise.all(Object.keys(collections).map((name) => getCollection(name)));
  return entries.flat().map(({ collection, id }) => ({ params: { collection, id } }));
}
---`,
};

/** With the rule a warning the build goes on, so a test can see what this version of Astro really publishes. */
const AS_WARNING = { 'content-gate.config.json': { rules: { 'lost-entry': 'warning', 'empty-collection': 'off' } } };

test('records and files that a loader drops are reported, cold and warm, and by check', async () => {
  const dropping = site({
    'src/content.config.ts': contentConfig(`
      people: defineCollection({ loader: file('src/people.json') }),
      both: defineCollection({ loader: { name: 'both', async load(context) {
        await glob({ base: './src/first', pattern: '*.md' }).load(context);
        await glob({ base: './src/second', pattern: '*.md' }).load(context);
      } } }),
      cms: defineCollection({ loader: { name: 'cms', async load({ store, generateDigest }) {
        for (const title of ['棚の話', '瓶の話']) {
          const digest = generateDigest(title);
          if (store.get('a')?.digest !== digest) store.set({ id: 'a', data: { title }, digest });
        }
      } } }),
      prices: defineCollection({ loader: { name: 'prices', async load({ store }) {
        for (const yen of [100, 200]) store.set({ id: 'a', data: { price: { yen } } });
      } } })`),
    'src/people.json': [{ id: 'a', name: '山田' }, { name: '鈴木' }],
    'src/first/a.md': post('一つ目です。'),
    'src/second/b.md': post('二つ目です。'),
  });
  const expected = [
    'cms/a:1:1 error shadowed-entry',
    'prices/a:1:1 error shadowed-entry',
    'src/first/a.md:1:1 error lost-entry',
    'src/people.json:7:14 error lost-entry',
  ];
  const cold = await dropping.astro(['sync']);
  expect([cold.status, listed(cold)]).toEqual([1, expected]);
  expect(cold.output).toContain('Record 2 of this file has no id or slug');
  expect(cold.output).toContain('each glob() in a loader deletes the entries of the others');
  expect(listed(await dropping.astro(['build']))).toEqual(expected);
  expect(listed(await dropping.astro(['build']))).toEqual(expected);
  expect(found(await dropping.json(['check']))).toEqual(expected);
});

test('an entry is reported if, and only if, Astro leaves it out or keeps it too long', async () => {
  const changing = site({
    ...PAGES,
    ...AS_WARNING,
    'src/content.config.ts': contentConfig(
      `${blog()},
      news: defineCollection({ loader: glob({ base: './src/news', pattern: '*.md' }) }),
      people: defineCollection({ loader: file('src/people.json') }),
      own: defineCollection({ loader: { name: 'own', async load({ store }) {
        for (const name of readdirSync('src/own')) store.set({ id: name[0], data: {}, filePath: 'src/own/' + name });
      } } })`,
      "import { readdirSync } from 'node:fs';",
    ),
    'src/content/blog/C#入門.md': post('名前に記号のある記事です。', 'title: 甲\nslug: hash'),
    'src/content/blog/before.md': post('名前を変える記事です。', 'title: 乙\nslug: renamed'),
    'src/news/last.md': post('最後のお知らせです。'),
    'src/people.json': [{ id: 'a' }],
    'src/own/a.md': CLEAN,
    'src/own/b.md': '消える記事です。',
  });
  expect((await changing.astro(['build'])).status).toBe(0);
  changing.write({ 'src/content/blog/after.md': changing.read('src/content/blog/before.md') });
  for (const file of ['src/content/blog/before.md', 'src/news/last.md', 'src/people.json', 'src/own/b.md'])
    changing.remove(file);

  const run = await changing.astro(['build']);
  const isPublished = (page) => existsSync(changing.path(`dist/${page}/index.html`));
  const lost = [
    !isPublished('blog/hash') && 'src/content/blog/C#入門.md',
    isPublished('news/last') && 'src/news/last.md',
    isPublished('own/b') && 'src/own/b.md',
    isPublished('people/a') && 'src/people.json',
  ].filter(Boolean);
  expect(lost).toContain('src/own/b.md');
  expect([run.status, listed(run)]).toEqual([0, lost.map((file) => `${file}:1:1 warning lost-entry`)]);
  expect(run.output.includes('with "#" in its path')).toBe(!isPublished('blog/hash'));
  expect(run.output).not.toContain('read by no loader');
});

test('a numeric slug is published, or else reported', async () => {
  const numbered = site({
    ...PAGES,
    'src/content/blog/a.md': post(CLEAN, 'title: 年報\nslug: 2024'),
    'src/content/blog/b.md': post('別の記事です。'),
  });
  for (const _ of ['cold', 'warm']) {
    const run = await numbered.astro(['build']);
    if (run.status === 0) expect(existsSync(numbered.path('dist/blog/2024/index.html'))).toBe(true);
    else expect(run.output).toMatch(/a\.md:1:1 {2}error .*\n.*in quotes/);
  }
});

test('a broken data file and a failure to render stop a warm build too, until they are mended', async () => {
  const breaking = site({
    'astro.config.mjs': astroConfig({
      imports: "import { existsSync } from 'node:fs';",
      rest: `markdown: { remarkPlugins: [() => (_, { value }) => {
        if (value.includes('写真') && !existsSync('mended')) throw new Error('no such picture');
      }] }`,
    }),
    'src/content.config.ts': contentConfig(`${blog()}, people: defineCollection({ loader: file('src/people.json') })`),
    'src/content/blog/a.md': post(),
    'src/people.json': [{ id: 'a' }],
  });
  expect((await breaking.astro(['build'])).status).toBe(0);
  breaking.write({ 'src/people.json': '[{ "id": "a" ', 'src/content/blog/b.md': post('写真のある記事です。') });

  const report = await breaking.json(['check']);
  const expected = [
    'src/content/blog/b.md:1:1 error lost-entry',
    'src/people.json:1:1 error lost-entry',
    expect.stringMatching(/^src\/people\.json:1:\d+ error unreadable-file$/),
  ];
  expect(found(report)).toEqual(expected);
  expect(report.findings[0].message).toContain('no such picture');
  expect(found(await breaking.json(['check', 'src/content/blog/b.md']))).toEqual([expected[0]]);
  for (const _ of ['first', 'second']) {
    const run = await breaking.astro(['build']);
    expect(run.status).toBe(1);
    // Late versions of Astro 7 stop by themselves.
    if (astroMajor === 7) continue;
    expect(listed(run)).toEqual(expected);
    expect(run.output).toContain('still has the entries of an earlier build');
    expect(run.output).toMatch(/failed to render.*no such picture/);
  }

  breaking.write({ 'src/people.json': [{ id: 'a' }], mended: '' });
  expect((await breaking.astro(['build'])).status).toBe(0);
});

test.runIf(astroMajor === 5)('a legacy collection loses entries in the same ways', async () => {
  const run = await project({
    'astro.config.mjs': astroConfig({
      rest: "markdown: { remarkPlugins: [() => () => { throw new Error('broken'); }] }",
    }),
    'src/content/config.ts': contentConfig("blog: defineCollection({ type: 'content' })"),
    'src/content/blog/a.md': post(),
    'src/content/blog/b#.md': post('名前に記号のある記事です。'),
  }).astro(['sync']);
  expect(listed(run)).toEqual([
    'src/content/blog/a.md:1:1 error lost-entry',
    'src/content/blog/b#.md:1:1 error lost-entry',
  ]);
});
