import { onTestFinished, vi } from 'vitest';
import { project } from './project.ts';

export const CLEAN = 'これは日本語だけで書かれた本文です。';
export const DIRTY = 'この问题を調べます。';

/** An article whose body is on line 5. */
export const post = (body = CLEAN, fields = 'title: 記事') => `---\n${fields}\n---\n\n${body}\n`;

/** An Astro config with the gate. `before` are other integrations, and `rest` more of the config, both as code. */
export const astroConfig = ({ options = '', imports = '', before = '', rest = '' } = {}) => `
import contentGate from 'astro-content-gate';
${imports}
export default { integrations: [${before} contentGate(${options})], ${rest} };`;

export const WITH_MDX = { imports: "import mdx from '@astrojs/mdx';", before: 'mdx(),' };

/** A content config. `collections` is the code inside the exported object. */
export const contentConfig = (collections, imports = '') => `
import { defineCollection } from 'astro:content';
import { file, glob } from 'astro/loaders';
import { z } from 'astro/zod';
${imports}
export const collections = { ${collections} };`;

export const blog = (schema = 'z.object({ title: z.string() })', pattern = '**/*.{md,mdx}') =>
  `blog: defineCollection({ loader: glob({ base: './src/content/blog', pattern: '${pattern}' }), schema: ${schema} })`;

/** A gated site with a `blog` collection, and whatever `files` add or replace. */
export const site = (files = {}) =>
  project({
    'astro.config.mjs': astroConfig(),
    'src/content.config.ts': contentConfig(blog()),
    'src/pages/index.astro': '<p>home</p>',
    ...files,
  });

/** The heading of each finding in text output, as `file:line:column severity rule`. */
export const listed = ({ output }) =>
  [...output.matchAll(/^(.+:\d+:\d+) {2}(error|warning) {2}([a-z-]+)/gm)].map((match) => match.slice(1).join(' '));

/** The same, from a JSON report. */
export const found = ({ findings }) =>
  findings.map(({ file, line, column, severity, rule }) => `${file}:${line}:${column} ${severity} ${rule}`);

export const PATIENCE = { timeout: 90_000, interval: 100 };

/** Runs a site's dev server until the test ends. `log` fills with its output. */
export async function startDev(served) {
  const { child, result, done } = served.launch('astro', ['dev', '--port', '0', '--host', '127.0.0.1']);
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  const address = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(result.output)?.[0], PATIENCE);
  return { address, log: result };
}

const crops = ['トマト', 'なす', 'きゅうり', 'かぼちゃ', 'ピーマン', 'とうもろこし', 'えだまめ', 'すいか'];

/** A body long enough to count as an article when it is copied. */
export const DIARY = crops
  .map((crop, week) => `第${week + 1}週は${crop}の苗を植え、隣の${crops.at(-week)}には支柱を立てて水をやりました。`)
  .join('\n\n');
