import { expect, test } from 'vitest';
import { blog, contentConfig, DIRTY, listed, post, site } from '../support/site.ts';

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
