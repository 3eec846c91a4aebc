import { expect, test } from 'vitest';
import { blog, contentConfig, found, listed, site } from '../support/site.ts';
import { japanese, page } from '../unit/duplicates/prose.ts';

const html = (seed) =>
  japanese(seed)
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join('');
const richText = (seed) => japanese(seed).map((text) => ({ _type: 'block', children: [{ _type: 'span', text }] }));
const loading = (name, entries) => `${name}: defineCollection({ loader: () => ${JSON.stringify(entries)} })`;
// The made-up Japanese has made-up words.
const rules = { 'chinese-word': 'off' };
const listPairs = ({ findings }) => findings.map(({ rule, file, other }) => `${rule} ${file} → ${other?.file}`);

test('articles in the fields of a CMS or of a data file are compared', async () => {
  const author = { name: '山田', bio: japanese(9).join('') };
  const collections = [
    loading('cms', [
      { id: 'a', title: '甲の話', content: html(1), author },
      { id: 'b', title: '乙の話', content: html(1), author },
      { id: 'c', title: '甲の話', content: html(2), author },
      { id: 'd', title: '丙の話', author },
      { id: 'e', title: '丁の話', author },
    ]),
    loading(
      'strapi',
      ['a', 'b'].map((id) => ({ id, attributes: { title: `題${id}`, body: richText(3) } })),
    ),
    loading(
      'wordpress',
      ['a', 'b'].map((id, seed) => ({ id, title: { rendered: '同じ題' }, content: { rendered: html(seed) } })),
    ),
    loading(
      'tags',
      ['a', 'b'].map((id) => ({ id, title: '同じ名前の分類' })),
    ),
    "records: defineCollection({ loader: file('src/data/posts.json') })",
  ];
  const cms = site({
    'content-gate.config.json': { rules },
    'src/content.config.ts': contentConfig(collections.join()),
    'src/data/posts.json': [4, 5, 4].map((seed, index) => ({
      id: `p${index}`,
      title: `題${index}`,
      story: html(seed),
    })),
  });
  const report = await cms.json(['check']);
  expect(listPairs(report)).toEqual([
    'duplicate cms/b → cms/a',
    'duplicate cms/c → cms/a',
    'duplicate src/data/posts.json → src/data/posts.json',
    'duplicate strapi/b → strapi/a',
    'duplicate wordpress/b → wordpress/a',
  ]);
  expect(report.findings[2]).toMatchObject({ line: 15, other: { line: 5 } });
});

test('a build reports copies and titles, follows edits, and leaves passages to those who ask', async () => {
  const around = (seed) => [...japanese(seed, 5), ...japanese(3, 3), ...japanese(seed + 1, 5)];
  const posts = site({
    'content-gate.config.json': { rules },
    'src/content.config.ts': contentConfig(blog()),
    'src/content/blog/a.md': page('味噌の仕込み方', japanese(1)),
    'src/content/blog/b.md': page('再掲', japanese(1)),
    'src/content/blog/c.md': page('味噌の仕込み方', japanese(2)),
    'src/content/blog/d.md': page('甲', around(10)),
    'src/content/blog/e.md': page('乙', around(20)),
  });
  const title = 'src/content/blog/c.md:2:8 warning duplicate';
  expect(listed(await posts.astro(['build']))).toEqual(['src/content/blog/b.md:5:1 warning duplicate', title]);

  posts.write({ 'src/content/blog/b.md': page('再掲', japanese(4)) });
  expect(found(await posts.json(['check', 'src/content/blog/b.md', 'src/content/blog/c.md']))).toEqual([title]);

  const withPassage = [title, 'src/content/blog/e.md:15:1 warning reused-passage'];
  expect(found(await posts.json(['duplicates', 'src/content']))).toEqual(withPassage);
  posts.write({ 'content-gate.config.json': { rules: { ...rules, 'reused-passage': 'warning' } } });
  expect(found(await posts.json(['check']))).toEqual(withPassage);
});
