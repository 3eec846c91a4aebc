import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDuplicatesQuickly } from '../../../src/checks/duplicates/quick-search.ts';
import { untracked } from '../../../src/platform/progress.ts';
import { scratchFolder } from '../similar/scratch.ts';
import { english, japanese, post } from './prose.ts';
import { articlesOf, numbered, repeatsIn } from './site.ts';

const footer = japanese(2, 2);
const write = (seed, title = `記事その${seed}`) => post([...japanese(seed), ...footer], `title: ${title}`);
const SITE = { ...numbered(40, (index) => write(10 + index)), 'z.md': write(10, '再掲') };
const REPOST = ['z.md → n100.md'];

/** One run: the pairs that it finds, and the files that it reads. */
function search(cacheDir, sources, named = []) {
  const read = new Set();
  const articles = articlesOf(sources).map((article) => ({
    ...article,
    id: article.file,
    findVersion: () => sources[article.file],
    read: () => read.add(article.file) && article.read(),
  }));
  const repeats = findDuplicatesQuickly(articles, {
    cacheDir,
    named: named.map((file) => ({ file })),
    track: untracked,
  });
  return { pairs: repeats.map(({ file, other }) => `${file} → ${other?.file}`), read: [...read] };
}

test('a second run reads nothing, and a new post only that post', () => {
  const cacheDir = scratchFolder();
  expect(search(cacheDir, SITE).pairs).toEqual(REPOST);
  expect(search(cacheDir, SITE)).toEqual({ pairs: REPOST, read: [] });
  expect(search(cacheDir, { ...SITE, 'new.md': write(99) })).toEqual({ pairs: REPOST, read: ['new.md'] });
});

test('after any edits, a run with the cache finds what one without it does', () => {
  const cacheDir = scratchFolder();
  const source = fc.tuple(fc.nat(3), fc.nat(4)).map(([seed, title]) => write(10 + seed, `題名その${title}`));
  const site = fc.dictionary(fc.constantFrom('a.md', 'b.md', 'c.md', 'en/a.md', 'unread/d.md'), source);
  const property = fc.property(site, (sources) => {
    expect(search(cacheDir, sources).pairs).toEqual(search(scratchFolder(), sources).pairs);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each(['', '{}', '[1, 2]', 'null'])('a cache that holds %j is ignored', (content) => {
  const cacheDir = scratchFolder();
  const cold = search(cacheDir, SITE);
  for (const name of readdirSync(cacheDir)) writeFileSync(path.join(cacheDir, name), content);
  expect(search(cacheDir, SITE)).toEqual(cold);
});

test('a search for named files compares no other pair, and leaves the site’s results in the cache', () => {
  const cacheDir = scratchFolder();
  const edited = { ...SITE, 'y.md': write(11, '転載') };
  search(cacheDir, SITE);
  expect(search(cacheDir, SITE, ['n130.md'])).toEqual({ pairs: [], read: [] });
  expect(search(cacheDir, edited, ['y.md']).pairs).toContain('y.md → n101.md');
  expect(search(cacheDir, SITE)).toEqual({ pairs: REPOST, read: [] });
});

test('a copy is found even if it is short, or says one sentence over and over', () => {
  const texts = (seed) => [japanese(seed, 3), english(seed, 3), [japanese(seed, 1)[0].slice(0, 26).repeat(20)]];
  const property = fc.property(fc.nat(1e6), (seed) => {
    for (const text of texts(seed)) {
      const site = { 'a.md': post(['# 前', ...text], 'title: 甲'), 'b.md': post(['# 後', ...text], 'title: 乙') };
      expect(repeatsIn(site)).toHaveLength(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
