import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { toJSONSchema } from 'zod/mini';
import { optionsSchema } from '../src/gate/options.ts';

const outdir = process.argv[2] ?? 'dist';
const common: BuildOptions = { bundle: true, format: 'esm', outdir, logLevel: 'warning' };
const node: BuildOptions = { ...common, platform: 'node', target: 'node20.19', packages: 'external' };

rmSync(outdir, { recursive: true, force: true });
await build({
  ...node,
  splitting: true,
  entryPoints: {
    cli: 'src/cli/main.ts',
    index: 'src/astro/integration.ts',
    schema: 'src/astro/schema.ts',
    text: 'src/text.ts',
  },
});
if (existsSync('src/astro/toolbar/app.ts')) {
  await build({ ...common, platform: 'browser', entryPoints: { toolbar: 'src/astro/toolbar/app.ts' } });
}

const schema = toJSONSchema(optionsSchema, { unrepresentable: 'any', target: 'draft-7' });
writeFileSync(`${outdir}/config.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
