import { mkdirSync, renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { astroConfig, blog, contentConfig, found, post, site, WITH_MDX } from '../support/site.ts';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
const PAGE = `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () =>
  (await getCollection('blog')).map((post) => ({ params: { id: post.data.lang + '/' + post.id }, props: { post } }));
const { Content } = await render(Astro.props.post);
---
<Content />`;

let count = 0;
const japanese = (body, fields = 'lang: ja') =>
  post(`${++count}番目の記事です。\n\n${body}`, `title: 記事${count}\n${fields}`);

test('after the safe files are moved, the build passes and publishes each in its edition', async () => {
  const lossy = site({
    'astro.config.mjs': astroConfig(WITH_MDX),
    'src/content.config.ts': contentConfig(blog("z.object({ title: z.string(), lang: z.string().default('en') })")),
    'src/pages/[...id].astro': PAGE,
    'src/content/blog/first.md': japanese(''),
    'src/content/blog/ready.svg': PICTURE,
    'content/blog/f.svg': PICTURE,
    'content/blog/Note.astro': '<p>注記です。</p>',
    'content/blog/plain.md': japanese(''),
    'content/blog/ready.md': japanese('![図](ready.svg) ![図](/logo.png)'),
    'content/blog/bare.md': japanese('![図](f.svg)'),
    'content/blog/defined.md': japanese('![図][f]\n\n[f]: ./f.svg'),
    'content/blog/imports.mdx': japanese("import Note from './Note.astro';\n\n<Note />"),
    'content/blog/undeclared.md': japanese('', ''),
    'content/blog/unfinished.md': japanese('', 'lang: ja\ndraft: true'),
    'content/blog/cover.md': japanese('', 'lang: ja\ncover: f.svg'),
    'content/blog/unimported.mdx': japanese('<Note />\n\n`<Other />`'),
    'content/blog/c#.md': japanese(''),
    'content/blog/year.md': japanese('', 'lang: ja\nslug: 2024'),
    'content/blog/!!!.md': japanese(''),
    'content/elsewhere.txt': japanese(''),
  });
  symlinkSync('../elsewhere.txt', lossy.path('content/blog/linked.md'));

  const { backlog } = await lossy.json(['audit']);
  expect(Object.fromEntries(backlog.map(({ file, safe, invalid }) => [path.basename(file), safe || invalid]))).toEqual({
    'plain.md': true,
    'ready.md': true,
    'bare.md': ['there is no image at f.svg'],
    'defined.md': ['there is no image at ./f.svg'],
    'imports.mdx': ['there is nothing to import at ./Note.astro'],
    'linked.md': ['it is a link to ../elsewhere.txt, which a move would break'],
    'undeclared.md': ["add lang: ja, or the schema's default publishes it as English"],
    'unfinished.md': ['it is a draft'],
    'cover.md': ['there is no image at f.svg'],
    'unimported.mdx': ['it uses <Note> without importing it'],
    'c#.md': ["Astro can't open a path with # or ? in it"],
    'year.md': ['its slug is a number; put it in quotes'],
    '!!!.md': [],
  });

  for (const { file, target } of backlog.filter(({ safe }) => safe)) renameSync(lossy.path(file), lossy.path(target));
  expect((await lossy.astro(['build'])).status).toBe(0);
  for (const id of ['plain', 'ready']) expect(lossy.read(`dist/ja/${id}/index.html`)).toContain('番目の記事です');
});

test('where editions go by folder, a file moves into the folder of its language', async () => {
  const split = site({
    'src/content/blog/ja/a.md': japanese('', ''),
    'src/content/blog/en/a.md': post('This is the English edition of the post.', 'title: A post'),
    'content/blog/b.md': japanese('', ''),
  });
  expect((await split.json(['audit'])).backlog).toMatchObject([{ target: 'src/content/blog/ja/b.md', safe: true }]);
});

test('logs among images, JSON beside Markdown and notes for agents are not lost posts', async () => {
  const cluttered = site({
    '.gitignore': 'TODO*\nlogs/\n',
    'content/.gitignore': '!logs/\n',
    'src/content/blog/a.md': post(),
    'src/content/blog/results.json': { score: 1 },
    'src/assets/blog/figure.svg': PICTURE,
    'src/assets/blog/log.md': '画像を作ったときの記録です。',
    'src/assets/blog/results.json': { score: 1 },
    'src/pages/ja/CLAUDE.md':
      '# Notes\n\nKeep every page in this folder short, and write it in plain words for the reader.',
    'content/blog/todo-app.md': japanese(''),
    'content/logs/diary.md': japanese(''),
  });
  expect(found(await cluttered.json(['check']))).toEqual([
    'content/blog/todo-app.md:1:1 warning unread-file',
    'content/logs/diary.md:1:1 warning unread-file',
    'src/pages/ja/CLAUDE.md:1:1 warning published-notes',
  ]);
  await cluttered.cli(['init']);
  expect(cluttered.read('AGENTS.md')).not.toContain('src/assets');
});

test('articles that a script copies in from above the root are checked, and are where init says to write', async () => {
  const body = '上のフォルダーから写される記事です。';
  const repository = site({
    'site/package.json': { type: 'module' },
    'site/astro.config.mjs': astroConfig(),
    'site/.gitignore': 'src/content/blog/\n',
    'site/src/content.config.ts': contentConfig(blog()),
    'site/src/content/blog/2026/a.md': post(body, 'title: 記事\ncopied: true'),
    'articles/2026/a.md': post(body),
    'articles/2026/new.md': post('まだ写されていない问题の記事です。', 'title: 新しい記事'),
  });
  mkdirSync(repository.path('.git'));
  const inSite = { cwd: repository.path('site') };
  expect(found(await repository.json(['check', '../articles/2026'], inSite))).toEqual([
    '../articles/2026/new.md:5:10 error foreign-kanji',
  ]);
  await repository.cli(['init'], inSite);
  expect(repository.read('site/AGENTS.md')).toContain('write in `../articles/`');
});
