import { rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { toJSONSchema } from 'zod/mini';
import { optionsSchema } from '../src/gate/options.ts';
import { bundleForBrowser } from '../src/report/html/bundle.ts';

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

rmSync(outdir, { recursive: true, force: true });
await build({
  outdir,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  plugins: [inline],
  logLevel: 'warning',
  splitting: true,
  entryPoints: {
    cli: 'src/cli/main.ts',
    index: 'src/astro/integration.ts',
    schema: 'src/astro/schema.ts',
    text: 'src/text.ts',
  },
});

const toolbar = await bundleForBrowser(new URL('../src/astro/toolbar/app.ts', import.meta.url), [inline]);
writeFileSync(`${outdir}/toolbar.js`, toolbar);

const schema = toJSONSchema(optionsSchema, { unrepresentable: 'any', target: 'draft-7' });
writeFileSync(`${outdir}/config.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
