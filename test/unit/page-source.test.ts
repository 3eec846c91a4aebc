import { expect, test } from 'vitest';
import { findPageSource } from '../../src/astro/toolbar/page-source.ts';
import type { Content } from '../../src/core/site.ts';

const entry = (collection: string, id: string, data = {}): Content => ({
  file: `${collection}/${id}.md`,
  collection,
  entries: [{ id, stored: { data } }],
});

const CONTENTS = [
  entry('blog', 'ja/miso', { title: '味噌' }),
  entry('blog', 'miso', { title: 'Miso' }),
  entry('news', 'miso', { title: 'Miso is back' }),
  entry('blog', '2026-05-dashi', { title: '出汁の取り方' }),
  entry('blog', '2026-1-11', { title: '日記' }),
  entry('blog', '2026-11-1', { title: '日記' }),
  entry('blog', 'rice', { slug: 'ごはん' }),
  { file: 'src/pages/index.md' },
  { file: 'src/pages/about/index.mdx' },
];

test.each([
  ['/blog/miso/', [], 'blog/miso.md'],
  ['/ja/blog/miso', [], 'blog/ja/miso.md'],
  ['/base/news/miso.html', [], 'news/miso.md'],
  ['/posts/miso', ['Miso is back'], 'news/miso.md'],
  ['/2026/05/dashi/', [], 'blog/2026-05-dashi.md'],
  ['/blog/2026-1-11', ['日記'], 'blog/2026-1-11.md'],
  ['/blog/2026-11-1/', ['日記'], 'blog/2026-11-1.md'],
  ['/2026/11/1.html', [], 'blog/2026-11-1.md'],
  ['/p/42', ['台所の記録', '出汁の取り方'], 'blog/2026-05-dashi.md'],
  [encodeURI('/blog/ごはん'), [], 'blog/rice.md'],
  ['/', [], 'src/pages/index.md'],
  ['/about/', [], 'src/pages/about/index.mdx'],
  ['/blog/', ['Blog', ''], undefined],
  ['/bad%E3', [], undefined],
])('the page at %s, headed %j, is made from %s', (path, headings, file) => {
  expect(findPageSource(CONTENTS, { path, headings })).toBe(file);
});
