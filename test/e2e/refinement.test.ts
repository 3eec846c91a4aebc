import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { astroMajor, start } from '../support/project.ts';
import { astroConfig, blog, contentConfig, DIRTY, listed, post, site } from '../support/site.ts';

const refined = (refinement) =>
  contentConfig(
    blog(`({ image }) => z.object({ title: z.string(), cover: image().optional() }).superRefine(${refinement})`),
    "import { japanese } from 'astro-content-gate/schema';",
  );

test.each(['japanese()', 'japanese({ body: false })'])(
  'with the integration, %s reports nothing twice',
  async (refinement) => {
    const gated = site({
      'src/content.config.ts': refined(refinement),
      'src/content/blog/a.md': post(DIRTY, 'title: 开发の記録'),
    });
    const run = await gated.astro(['sync']);
    expect([run.status, listed(run)]).toEqual([
      1,
      ['src/content/blog/a.md:2:8 error foreign-kanji', 'src/content/blog/a.md:5:3 error foreign-kanji'],
    ]);
    gated.write({ 'src/content/blog/a.md': post() });
    expect((await gated.astro(['sync'])).status).toBe(0);
    expect(await gated.json(['check'])).toMatchObject({ status: 0, findings: [] });
  },
);

test('without the integration, japanese() says to add it', async () => {
  const run = await site({
    'astro.config.mjs': 'export default {};',
    'src/content.config.ts': refined('japanese()'),
    'src/content/blog/a.md': post(),
  }).astro(['sync']);
  expect(run.output).toContain('Add the integration');
  expect(run.status).toBe(1);
});

test('japanese({ body: false }) stands alone, and reads the config file', async () => {
  const alone = site({
    'astro.config.mjs': 'export default {};',
    'src/content.config.ts': refined('japanese({ body: false })'),
    'src/content/blog/a.md': post(DIRTY, 'title: 开发の記録'),
  });
  const run = await alone.astro(['sync']);
  expect(run.output).toMatch(/title\**: "开发"/);
  expect(run.status).toBe(1);
  alone.write({ 'content-gate.config.json': { allow: ['开发'] } });
  expect((await alone.astro(['sync'])).status).toBe(0);
});

test('the integration never makes japanese() weaker', async () => {
  const run = await site({
    'content-gate.config.json': { rules: { 'foreign-script': 'off' } },
    'src/content.config.ts': contentConfig(
      `${blog(`z.object({ title: z.string() }).transform((data) => ({ ...data, summary: '${DIRTY}' })).superRefine(japanese())`)},
      stricter: defineCollection({
        loader: () => [{ id: 'a', title: 'これは매우大切です。' }],
        schema: z.object({ title: z.string() }).superRefine(japanese({ body: false, rules: { 'foreign-script': 'error' } })),
      }),
      waiting: defineCollection({ loader: () => [{ id: 'a' }], schema: z.any().refine(() => (start(), finished)) }),
      own: defineCollection({ async loader() {
        await started;
        console.log('accepted:', z.string().superRefine(japanese({ body: false })).safeParse('${DIRTY}').success);
        finish(true);
        return [{ id: 'a' }];
      } })`,
      `import { japanese } from 'astro-content-gate/schema';
      let start, finish;
      const [started, finished] = [new Promise((resolve) => (start = resolve)), new Promise((resolve) => (finish = resolve))];`,
    ),
    'src/content/blog/a.md': post(),
  }).astro(['sync']);
  expect(listed(run)).toEqual(['src/content/blog/a.md:1:3 error foreign-kanji', 'stricter/a:1:1 error invalid-entry']);
  // That parse ran while another collection's entry was being parsed for the gate.
  expect(run.output).toContain('accepted: false');
});

test('a page can reuse japanese(), with the same options, in a prerender worker and in a built server', async () => {
  const page = (isPrerendered) => `---
import { z } from 'astro/zod';
import { japanese } from 'astro-content-gate/schema';
export const prerender = ${isPrerendered};
const { error } = z.string().superRefine(japanese()).safeParse('开发の问题と错误です');
---
<p>refused: {error.issues.map(({ message }) => encodeURI(message.split(':')[0])).join()}</p>`;
  const built = site({
    'astro.config.mjs': astroConfig({
      options: "{ allow: ['开发'] }",
      imports: "import node from '@astrojs/node';",
      // Astro's packages need several versions of their own helpers, and a server would get only the topmost.
      rest: `adapter: node({ mode: 'middleware' }), vite: { resolve: { noExternal: ['@astrojs/internal-helpers'] } },
        experimental: ${astroMajor >= 7 ? '{ parallelPrerender: { workers: 2 } }' : '{}'}`,
    }),
    'content-gate.config.json': { allow: ['问题'] },
    'src/content/blog/a.md': post(),
    'src/pages/index.astro': page(true),
    'src/pages/live.astro': page(false),
  });
  const run = await built.astro(['build']);
  expect(run.status, run.output).toBe(0);
  const refused = `<p>refused: ${encodeURI('"错误"')}</p>`;
  expect(built.read('dist/client/index.html')).toContain(refused);

  built.remove('content-gate.config.json');
  const askServer = `import { createServer } from 'node:http';
    import { handler } from './dist/server/entry.mjs';
    const server = createServer(handler).listen(0, '127.0.0.1', async () => {
      console.log(await (await fetch('http://127.0.0.1:' + server.address().port + '/live')).text());
      process.exit();
    });`;
  const served = await start(process.execPath, ['--input-type=module'], { cwd: built.root, input: askServer }).done;
  expect(served.output).toContain(refused);
});

test('the refinement runs where there is nothing of Node', async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { japanese } from 'astro-content-gate/schema';
        japanese({ body: false, allow: ['问题'] })({ title: '开发の**记録**と\`芯片\`の问题です' }, { addIssue });`,
      resolveDir: process.env.SITES_DIR,
    },
    bundle: true,
    platform: 'neutral',
    mainFields: ['module', 'main'],
    format: 'iife',
    write: false,
    logLevel: 'error',
  });
  const issues = [];
  runInNewContext(outputFiles[0].text, { addIssue: (issue) => issues.push(issue), TextDecoder, atob, structuredClone });
  expect(issues.map(({ message, path }) => [message.split(':')[0], path])).toEqual([
    ['"开发"', ['title']],
    ['"记録"', ['title']],
  ]);
});
