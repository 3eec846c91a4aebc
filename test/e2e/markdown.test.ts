import { expect, test } from 'vitest';
import { astroMajor } from '../support/project.ts';
import { astroConfig, blog, contentConfig, DIRTY, found, listed, post, site, WITH_MDX } from '../support/site.ts';

const BOLD = '注目すべき数字は**21%**です。';

test('a build rejects swallowed prose and residue, and warns about asterisks', async () => {
  const result = await site({
    'src/content/blog/bold.md': post(BOLD),
    'src/content/blog/token.md': post('本文は以上です。<|im_end|>'),
    'src/content/blog/wrapped.md': post('```markdown\nこの问题を調べます。\n```'),
  }).astro(['build']);

  expect(result.status).toBe(1);
  expect(listed(result)).toEqual([
    'src/content/blog/bold.md:5:9 warning broken-emphasis',
    'src/content/blog/token.md:5:9 error model-residue',
    'src/content/blog/wrapped.md:5:1 error broken-markdown',
    'src/content/blog/wrapped.md:6:3 error foreign-kanji',
  ]);
});

test('asterisks that a plugin makes bold raise nothing', async () => {
  const plugin = `export default () => (tree) => {
    for (const paragraph of tree.children) {
      paragraph.children = paragraph.children[0].value.split('**').map((value, index) =>
        index % 2 ? { type: 'strong', children: [{ type: 'text', value }] } : { type: 'text', value });
    }
  };`;
  const result = await site({
    'bold.mjs': plugin,
    'astro.config.mjs': astroConfig({
      options: '{ strict: true }',
      imports: "import bold from './bold.mjs';",
      rest: 'markdown: { remarkPlugins: [bold] }',
    }),
    'src/content/blog/bold.md': post(BOLD),
  }).astro(['build']);

  expect(listed(result)).toEqual([]);
  expect(result.status).toBe(0);
});

test('a summary that the schema adds is read for an answer to a prompt', async () => {
  const schema = "z.object({ title: z.string(), summary: z.string().default('はい、承知いたしました。') })";
  const result = await site({
    'src/content.config.ts': contentConfig(blog(schema)),
    'src/content/blog/a.md': post(),
  }).astro(['build']);

  expect(result.status).toBe(1);
  expect(listed(result)).toEqual([expect.stringMatching(/^src\/content\/blog\/a\.md:.* error model-residue$/)]);
});

const isSatteri = astroMajor >= 7;
const hookEvent = (file) => ({ input: JSON.stringify({ tool_input: { file_path: file } }) });

test.each(
  [
    ['its default parser', {}, isSatteri],
    [
      'remark',
      { imports: "import { unified } from '@astrojs/markdown-remark';", rest: 'markdown: { processor: unified() }' },
      false,
    ],
  ].slice(0, isSatteri ? 2 : 1),
)('with %s, every interface reports the emoji beside ** that the site publishes', async (_, config, usesSatteri) => {
  const bodies = { remark: '味噌汁は**🔥熱いうち**に飲みます。', satteri: '🎉**「手前味噌」** ができました。' };
  const name = (parser, extension) => `src/content/blog/${parser}-${extension}.${extension}`;
  const [good, bad] = (usesSatteri ? ['satteri', 'remark'] : ['remark', 'satteri']).map((parser) =>
    ['md', 'mdx'].map((extension) => name(parser, extension)),
  );
  const files = Object.entries(bodies).flatMap(([parser, body]) =>
    ['md', 'mdx'].map((each) => [name(parser, each), post(body)]),
  );
  const gated = site({
    ...Object.fromEntries(files),
    'astro.config.mjs': astroConfig({ ...config, ...WITH_MDX, imports: WITH_MDX.imports + (config.imports ?? '') }),
    'content-gate.config.json': { rules: { 'broken-emphasis': 'error' } },
    'src/pages/index.astro': `---
import { getCollection, render } from 'astro:content';
const posts = await Promise.all((await getCollection('blog')).map(render));
---
{posts.map(({ Content }) => <Content />)}`,
  });
  const filesOf = (findings) => findings.map((finding) => finding.split(':')[0]).sort();

  expect(filesOf(listed(await gated.astro(['build'])))).toEqual(bad);
  expect(filesOf(found(await gated.json(['check'])))).toEqual(bad);
  expect(filesOf(found(await gated.json(['check', ...good, ...bad])))).toEqual(bad);
  const hooks = await Promise.all([...good, ...bad].map((file) => gated.cli(['hook'], hookEvent(file))));
  expect(hooks.map(({ status }) => status)).toEqual([0, 0, 2, 2]);
  expect(found(await gated.json(['scan', 'src/content']))).toEqual([]);

  await gated.cli(['fix', '--write', 'src/content']);
  expect([...good, ...bad].map((file) => gated.read(file).includes('**'))).toEqual([true, true, false, false]);
  expect((await gated.astro(['build'])).status).toBe(0);
  expect(gated.read('dist/index.html').match(/<strong>|\*\*/g)).toEqual(Array(4).fill('<strong>'));
});

test('MDX that would end the process is named by every interface, and the other files are still checked', async () => {
  const gated = site({
    'astro.config.mjs': astroConfig(WITH_MDX),
    'src/content/blog/brackets.mdx': post(`export const a = ${'['.repeat(8_000)}`),
    'src/content/blog/dirty.md': post(DIRTY),
    'src/content/blog/steps.mdx': post('<details>\n<summary>手順</summary>\n\n1. 大豆を煮る\n   </details>'),
  });
  const expected = [
    'src/content/blog/brackets.mdx:5:1 error unreadable-file',
    'src/content/blog/dirty.md:5:3 error foreign-kanji',
    'src/content/blog/steps.mdx:9:4 error unreadable-file',
  ];

  expect(found(await gated.json(['scan', 'src/content']))).toEqual(expected);
  expect(found(await gated.json(['check']))).toEqual(expected);
  expect(listed(await gated.astro(['build']))).toEqual(expected);
  for (const name of ['brackets', 'steps']) {
    expect((await gated.cli(['hook'], hookEvent(`src/content/blog/${name}.mdx`))).status).toBe(2);
  }
});

// Astro 7 can't start without the binary itself.
test.skipIf(isSatteri)("without satteri's binary, every interface says how to install it", async () => {
  const gated = site({ 'src/content/blog/a.md': post('この问题は `a` です。') });
  // satteri looks only here for its binary, if this is set.
  const env = { NAPI_RS_NATIVE_LIBRARY_PATH: gated.path('missing.node') };
  const commands = [['scan', 'src'], ['check'], ['fix', 'src'], ['audit'], ['baseline'], ['hook']];
  const results = [await gated.astro(['build'], { env })];
  for (const args of commands) results.push(await gated.cli(args, { env, ...hookEvent('src/content/blog/a.md') }));

  expect(results.map(({ status }) => status)).toEqual([1, ...commands.map(() => 2)]);
  for (const { output } of results) {
    expect(output).toContain('without --omit=optional');
    expect(output).not.toMatch(/^\s+at /m);
  }
});
