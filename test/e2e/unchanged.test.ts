import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { astroMajor, astroVersion, project } from '../support/project.ts';
import { CLEAN, contentConfig, found, post } from '../support/site.ts';

/** The gate is there or not by the environment, so that both builds have the same files in the same folder. */
const astroConfig = (rest = '') => `
import contentGate from 'astro-content-gate';
const virtual = {
  name: 'theme',
  resolveId: (id) => (id.startsWith('virtual:theme/') ? '\\0' + id : undefined),
  load: (id) => (id.startsWith('\\0virtual:theme/') ? 'export default 1' : undefined),
};
export default {
  integrations: process.env.GATE ? [contentGate()] : [], cacheDir: './.cache', vite: { plugins: [virtual] }, ${rest}
};`;

/** Publishes all that Astro stores for each entry of some collections. */
const listing = (names) => `---
import { getCollection } from 'astro:content';
const entries = (await Promise.all(${JSON.stringify(names)}.map((name) => getCollection(name)))).flat();
const sorted = entries.sort((a, b) => (a.collection + a.id < b.collection + b.id ? -1 : 1));
---
<script type="application/json" set:html={JSON.stringify(sorted)} />`;

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

/** Builds from nothing, and returns every file of `dist` and `.astro`. */
async function buildAfresh(built, env) {
  const run = await built.astro(['build'], { env });
  expect(run.status, run.output).toBe(0);
  const files = ['dist', '.astro']
    .flatMap((folder) => readdirSync(built.path(folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => statSync(built.path(file)).isFile())
    .map((file) => [file, readFileSync(built.path(file), 'latin1')]);
  for (const folder of ['dist', '.astro', '.cache']) built.remove(folder);
  return { files: Object.fromEntries(files), output: run.output };
}

async function expectSameBuild(built) {
  const [plain, gated] = [await buildAfresh(built, {}), await buildAfresh(built, { GATE: '1' })];
  expect(gated.files).toEqual(plain.files);
  expect(gated.output).toContain('No errors.');
  expect(found(await built.json(['check']))).toEqual([]);
  return Object.keys(gated.files);
}

test('a good build is the same with the gate as without it, byte for byte', async () => {
  const collections = {
    described: "{ loader: posts(), schema: z.object({ title: z.string() }).describe('記事') }",
    transformed:
      "{ loader: posts(), schema: z.object({ title: z.string() }).transform((data) => ({ ...data, more: '続き' })) }",
    pictured: '{ loader: posts(), schema: ({ image }) => z.object({ title: z.string(), cover: image() }) }',
    frozen: "{ loader: Object.freeze(file('src/people.json')) }",
    instances: "{ loader: () => [new Person('山田')] }",
    // The first release of Astro 5 takes only a list, and copies its records in another way.
    ...(astroVersion !== '5.0.0' && {
      keyed: "{ loader: async () => ({ a: { name: '鈴木' } }) }",
      unset:
        "{ loader: () => [{ name: undefined, id: 'a' }], schema: z.any().transform((data) => ({ keys: Object.keys(data) })) }",
    }),
    remote: `{ loader: { name: 'remote', async load({ store, entryTypes, config }) {
      const fileUrl = new URL('remote/a.md', config.root);
      const { data, body } = await entryTypes.get('.md').getEntryInfo({ contents: ${JSON.stringify(post('遠くの記事です。'))}, fileUrl });
      store.set({ id: 'a', data, body, filePath: 'remote/a.md' });
      store.addAssetImports([], 'remote/a.md');
    } } }`,
    updated: `{ loader: { name: 'updated', async load({ store }) {
      store.set({ id: 'a', data: { title: '題' } });
      store.set({ id: 'a', data: { title: '題', views: 1 } });
      for (const entry of store.values()) store.set({ ...entry, data: { title: '別の名' } });
    } } }`,
    filtered: `{ loader: { name: 'filtered', async load(context) {
      await posts().load(context);
      for (const { id } of context.store.values()) context.store.delete(id);
      context.store.set({ id: 'own', data: {} });
    } } }`,
  };
  const files = await expectSameBuild(
    project({
      'astro.config.mjs': astroConfig(),
      'src/content.config.ts':
        "import 'virtual:theme/content.config.ts';\nexport * as collections from './collections.ts';",
      'src/collections.ts': `
        import { defineCollection } from 'astro:content';
        import { file, glob } from 'astro/loaders';
        import { z } from 'astro/zod';
        const posts = () => glob({ base: './src/posts', pattern: '*.md' });
        class Person { constructor(name) { this.name = name; } get id() { return 'a'; } }
        ${Object.entries(collections)
          .map(([name, definition]) => `export const ${name} = Object.freeze(defineCollection(${definition}));`)
          .join('\n')}`,
      'src/posts/a.md': post(`${CLEAN}[^1]\n\n[^1]: 脚注です。`, 'title: 記事\ncover: ./图 片.gif'),
      'src/posts/图 片.gif': PIXEL,
      'src/people.json': [{ id: 'a', name: '佐藤' }],
      'src/pages/index.astro': listing(Object.keys(collections)),
    }),
  );
  expect(files).toContain('.astro/collections/transformed.schema.json');
});

test('so is one of legacy collections', async () => {
  const files = await expectSameBuild(
    project({
      'astro.config.mjs': astroConfig(astroMajor > 5 ? 'legacy: { collectionsBackwardsCompat: true }' : ''),
      'src/content/config.ts': `${contentConfig(`
        blog: defineCollection({ type: 'content', schema: z.object({ title: z.string() }).strict().describe('記事') }),
        people: defineCollection({ type: 'data', schema: z.object({ name: z.string() }).transform((data) => data) })`)}
        Object.freeze(collections);`,
      'src/content/blog/A Post.md': post(),
      'src/content/blog/_draft.md': CLEAN,
      'src/content/blog/b/index.md': post('別の記事です。', 'title: 別の記事'),
      'src/content/news/c.md': post('お知らせです。', 'slug: own'),
      'src/content/images/d.gif': PIXEL,
      'src/content/people/Team A/B c.json': { name: '佐藤' },
      'src/pages/index.astro': listing(['blog', 'people', 'news']),
    }),
  );
  expect(files).toContain('.astro/collections/people.schema.json');
});
