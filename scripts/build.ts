import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { toJSONSchema } from 'zod/mini';
import manifest from '../package.json' with { type: 'json' };
import { optionsSchema } from '../src/pipeline/options.ts';
import { bundleForBrowser } from '../src/reporters/html/bundle.ts';

const outdir = process.argv[2] ?? 'dist';

/** Runs each `*.inline.ts` module now, and ships the values that it exports in its place. */
const inline: Plugin = {
  name: 'inline',
  setup(bundler) {
    bundler.onLoad({ filter: /\.inline\.ts$/ }, async ({ path }) => ({
      contents: JSON.stringify(await import(pathToFileURL(path).href)),
      loader: 'json',
    }));
  },
};

const LEXICON = 'src/checks/language/ja/tables/words.ts';

/** The lexicon is most of the package. As a file of its own it is shipped once, and parsed once rather than twice. */
const sharedLexicon: Plugin = {
  name: 'shared-lexicon',
  setup(bundler) {
    bundler.onResolve({ filter: /\/tables\/words\.ts$/ }, () => ({ path: './words.cjs', external: true }));
  },
};

/**
 * Loading zod's hundred modules takes longer than checking a file, so the little of it that we use is bundled. Every
 * other dependency is installed beside us.
 */
const forNode: BuildOptions = {
  outdir,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  external: [
    ...Object.keys(manifest.dependencies).filter((name) => name !== 'zod'),
    ...Object.keys(manifest.peerDependencies),
  ],
  plugins: [inline, sharedLexicon],
  logLevel: 'warning',
};

rmSync(outdir, { recursive: true, force: true });
await build({
  ...forNode,
  format: 'esm',
  splitting: true,
  entryPoints: {
    index: 'src/index.ts',
    schema: 'src/schema.ts',
    text: 'src/text.ts',
  },
});
// As one CommonJS file the command starts in half the time, because Node's loader for ES modules never runs.
await build({
  ...forNode,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': '__filename' },
  entryPoints: { cli: 'src/cli/main.ts' },
});
await build({ outfile: `${outdir}/words.cjs`, format: 'cjs', platform: 'node', entryPoints: [LEXICON] });
copyFileSync('node_modules/zod/LICENSE', `${outdir}/zod.LICENSE`);

const toolbar = await bundleForBrowser(new URL('../src/astro/toolbar/app.ts', import.meta.url), [inline]);
writeFileSync(`${outdir}/toolbar.js`, toolbar);

const schema = toJSONSchema(optionsSchema, { unrepresentable: 'any', target: 'draft-7' });
writeFileSync(`${outdir}/config.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
