import { expect, test } from 'vitest';
import { astroConfig, blog, contentConfig, listed, post, site } from '../support/site.ts';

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
