import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { astroMajor } from '../support/project.ts';
import {
  astroConfig,
  blog,
  contentConfig,
  DIRTY,
  found,
  listed,
  PATIENCE,
  post,
  site,
  startDev,
} from '../support/site.ts';

const INDEX = `---
import { getCollection } from 'astro:content';
---
{(await getCollection('blog')).map((entry) => <p>{entry.data.title}</p>)}`;

async function serve(served) {
  const { address: url, log: result } = await startDev(served);
  await vi.waitUntil(() => result.output.includes('Checked '), PATIENCE);
  return {
    log: result,
    page: async () => (await fetch(url)).text(),
    /** Makes a change, and gives the findings logged for it once the totals read as expected. */
    async after(change, totals) {
      const from = result.output.length;
      change();
      await vi.waitFor(() => expect(result.output.slice(from)).toContain(totals), PATIENCE);
      return [...new Set(listed({ output: result.output.slice(from) }))];
    },
  };
}

const configs = {
  'glob()': { 'src/content.config.ts': contentConfig(blog()) },
  legacy: {
    'astro.config.mjs': astroConfig({ rest: astroMajor > 5 ? 'legacy: { collectionsBackwardsCompat: true }' : '' }),
    'src/content.config.ts': contentConfig("blog: defineCollection({ type: 'content' })"),
  },
};

test.each(Object.keys(configs))('dev logs, keeps serving, and checks again on save: %s', async (kind) => {
  const served = site({
    ...configs[kind],
    'src/pages/index.astro': INDEX,
    'src/content/blog/a.md': post(DIRTY, 'title: 最初の記事'),
    'src/content/blog/b.md': post(),
  });
  const { log, page, after } = await serve(served);
  expect(listed(log)).toEqual(['src/content/blog/a.md:5:3 error foreign-kanji']);
  expect(await page()).toContain('最初の記事');

  const write = (files) => () => served.write(files);
  expect(await after(write({ 'src/content/blog/b.md': post(`また${DIRTY}`) }), '2 errors in 2 files')).toEqual([
    'src/content/blog/b.md:5:5 error foreign-kanji',
  ]);
  expect(await after(write({ 'src/content/blog/c.md': post(DIRTY) }), '3 errors in 3 files')).toEqual([
    'src/content/blog/c.md:5:3 error foreign-kanji',
  ]);
  await after(() => served.remove('src/content/blog/c.md'), '2 errors in 2 files');
  await after(write({ 'content-gate.config.json': '{ broken' }), 'Cannot read content-gate.config.json');
  await after(write({ 'content-gate.config.json': { allow: ['问题'] } }), 'No errors');
  expect(await page()).toContain('最初の記事');
});

test('checks are safe beside a running dev server, and beside each other', async () => {
  const served = site({ 'src/pages/index.astro': INDEX, 'src/content/blog/a.md': post(DIRTY, 'title: 最初の記事') });
  const { page } = await serve(served);
  const store = () =>
    Object.fromEntries(
      readdirSync(served.path('.astro'), { recursive: true })
        .filter((name) => /(?:data-store.*|content-\w+)\.(?:json|mjs)$/.test(name))
        .map((name) => [name, served.read(`.astro/${name}`)]),
    );
  const before = store();
  expect(Object.values(before).join()).toContain('最初の記事');

  const reports = await Promise.all([served.json(['check']), served.json(['check', 'src/content/blog/a.md'])]);
  expect(reports.map(found)).toEqual(Array(2).fill(['src/content/blog/a.md:5:3 error foreign-kanji']));
  expect(store()).toEqual(before);
  expect(await page()).toContain('最初の記事');
});
