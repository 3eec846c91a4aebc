import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { astroMajor } from '../support/project.ts';
import {
  astroConfig,
  blog,
  CLEAN,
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
{(await getCollection('blog')).map((entry) => <p>{entry.id}: {entry.data.title}</p>)}`;

async function serve(served) {
  const { address: url, log: result } = await startDev(served);
  await vi.waitUntil(() => result.output.includes('Checked '), PATIENCE);
  const page = async () => (await fetch(url)).text();
  return {
    log: result,
    page,
    /** Waits until the home page lists these entries, and the log ends on these totals. */
    endsOn: (entries, totals) =>
      vi.waitFor(async () => {
        expect((await page()).match(/[\w/.]+: [^<]+(?=<\/p>)/g)?.sort()).toEqual(entries);
        expect(result.output.match(/^.*Checked .*/gm).at(-1)).toContain(totals);
      }, PATIENCE),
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
  await after(write({ 'content-gate.config.json': {} }), '2 errors in 2 files');
  await after(write({ 'content-gate.config.json': { allow: ['问题'] } }), 'No errors');
  expect(await page()).toContain('最初の記事');
});

const titled = (title, body = CLEAN) => post(body, `title: ${title}`);

test('dev goes on serving when many posts are deleted, moved or checked out at once', async () => {
  const served = site({
    'src/pages/index.astro': INDEX,
    ...Object.fromEntries(['a', 'b', 'c', 'old/d'].map((id) => [`src/content/blog/${id}.md`, titled('一', DIRTY)])),
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.org', ...args], { cwd: served.root });
  git('init', '--quiet');
  git('add', 'src');
  git('commit', '--message', 'Add posts');
  const { log, endsOn } = await serve(served);

  // After a save, Astro runs the content config again for each file that changes.
  served.write({ 'src/content/blog/c.md': titled('二') });
  await endsOn(['a: 一', 'b: 一', 'c: 二', 'old/d: 一'], '3 errors');
  served.remove('src/content/blog/a.md');
  served.remove('src/content/blog/b.md');
  await endsOn(['c: 二', 'old/d: 一'], '1 error');
  renameSync(served.path('src/content/blog/old'), served.path('src/content/blog/new'));
  await endsOn(['c: 二', 'new/d: 一'], '1 error');
  git('checkout', '--force');
  await endsOn(['a: 一', 'b: 一', 'c: 一', 'new/d: 一', 'old/d: 一'], '5 errors');
  expect(log.output).not.toMatch(/content config/i);
});

test('dev ends on what is on disk, however a post is saved', async () => {
  const file = 'src/content/blog/a.md';
  const config = contentConfig(
    blog('z.object({ title: z.string() }).refine(({ title }) => title !== "遅い" || waitForFile())'),
    `import { existsSync } from 'node:fs';
    async function waitForFile() {
      console.log('Waiting');
      while (!existsSync('go')) await new Promise((resolve) => setTimeout(resolve, 20));
      return true;
    }`,
  );
  const eventLogger = `{ name: 'events', hooks: { 'astro:server:setup'({ server }) {
    server.watcher.on('all', (_, file) => console.log('Heard', file));
  } } },`;
  const served = site({
    'astro.config.mjs': astroConfig({ before: eventLogger }),
    'src/pages/index.astro': INDEX,
    'src/content.config.ts': config,
    [file]: post(),
  });
  const { log, after, endsOn } = await serve(served);
  const save = (text) => served.write({ [file]: text });
  const saveByRename = (text, target = file) => {
    served.write({ 'a.tmp': text });
    renameSync(served.path('a.tmp'), served.path(target));
  };

  for (const [write, first, title, body, totals] of [
    [save, titled('下書き'), '一', DIRTY, '1 error'],
    [save, '', '二', CLEAN, 'No errors'],
    [saveByRename, titled('下書き'), '三', DIRTY, '1 error'],
  ]) {
    write(first);
    await setTimeout(20);
    write(titled(title, body));
    await endsOn([`a: ${title}`], totals);
  }

  /** Saves while the schema is held up by the title 遅い. */
  async function saveMeanwhile(start, change) {
    await after(start, 'Waiting');
    change();
    // Long enough for the watcher to report the save.
    await setTimeout(300);
    served.write({ go: '' });
  }
  await saveMeanwhile(
    () => save(titled('遅い', DIRTY)),
    () => save(titled('四')),
  );
  await endsOn(['a: 四'], 'No errors');

  // A new config runs the loader again, which hears of no saves until it has ended.
  served.write({ 'src/content/blog/b.md': titled('遅い') });
  await endsOn(['a: 四', 'b: 遅い'], 'No errors');
  served.remove('go');
  await saveMeanwhile(
    () => served.write({ 'src/content.config.ts': `${config}\n// Saved` }),
    () => {
      save(titled('五', DIRTY));
      saveByRename('{}', '.astro/own.json');
    },
  );
  await endsOn(['a: 五', 'b: 遅い'], '1 error');
  // Astro would restart if it heard twice of the settings that it saves there.
  expect(log.output).not.toMatch(/own\.json.*own\.json/s);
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
