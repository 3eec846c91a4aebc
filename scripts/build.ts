import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { toJSONSchema } from 'zod/mini';
import manifest from '../package.json' with { type: 'json' };
import { optionsSchema } from '../src/pipeline/options.ts';
import { digest } from '../src/platform/cache.ts';
import { walk } from '../src/platform/walk.ts';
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
 * The libraries that are installed beside us. The others are bundled: loading their hundreds of modules takes longer than
 * checking a file, and Node before 22.12 and Yarn PnP can't `require` those that are ES modules.
 */
const INSTALLED = ['ignore', 'picocolors', 'picomatch', ...Object.keys(manifest.peerDependencies)];

/** Bundled libraries that `lazy` loads, by the file that holds them. It holds only the exports that we use. */
const LAZY_LIBRARIES: Record<string, Record<string, string>> = {
  satteri: {
    satteri:
      '{ markdownToMdast, createMdastHandle, createMdxMdastHandle, serializeHandle, dropHandle, MdastReader, materializeMdastTree }',
  },
  'js-yaml': { 'js-yaml': '{ load }' },
  yaml: { yaml: '{ parseDocument, visit }' },
  'string-width': { 'string-width': '{ default }' },
};

const libraryFiles = Object.entries(LAZY_LIBRARIES).flatMap(([file, libraries]) =>
  Object.keys(libraries).map((name) => [name, `./${file}.cjs`]),
);

const listCode = (): string[] => ['package.json', ...walk('src').map((file) => `src/${file}`)];

const forNode: BuildOptions = {
  outdir,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  external: INSTALLED,
  define: {
    'import.meta.codeDigest': JSON.stringify(digest(listCode().map((file) => readFileSync(file, 'utf8')))),
    'import.meta.libraries': JSON.stringify(Object.fromEntries(libraryFiles)),
  },
  // The package's entry would bring in a DOM and a second table of entities, where we use only the parser.
  alias: { htmlparser2: './node_modules/htmlparser2/dist/esm/Parser.js' },
  plugins: [inline, sharedLexicon],
  logLevel: 'warning',
};

/** Every file that went into a bundle. */
const inputs: string[] = [];

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({ ...options, metafile: true });
  inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
}

/** The licences of the libraries that went into a bundle. */
function collectLicences(): string {
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
  });
  return sections.join('\n\n');
}

rmSync(outdir, { recursive: true, force: true });
await bundle({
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
await bundle({
  ...forNode,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { ...forNode.define, 'import.meta.url': '__filename' },
  entryPoints: { cli: 'src/cli/main.ts' },
});
await build({ outfile: `${outdir}/words.cjs`, format: 'cjs', platform: 'node', entryPoints: [LEXICON] });
for (const [file, libraries] of Object.entries(LAZY_LIBRARIES)) {
  const lines = Object.entries(libraries).map(([name, exports]) => `export ${exports} from '${name}';`);
  await bundle({
    stdin: { contents: lines.join('\n'), resolveDir: '.' },
    outfile: `${outdir}/${file}.cjs`,
    bundle: true,
    platform: 'node',
    target: forNode.target,
    // satteri finds its native code from its own folder, which is why we depend on the exact version that is bundled.
    banner: {
      js:
        file === 'satteri'
          ? "const moduleUrl = require('node:url').pathToFileURL(require.resolve('satteri')).href;"
          : '',
    },
    define: { 'import.meta.url': 'moduleUrl' },
    logLevel: 'warning',
  });
}
writeFileSync(`${outdir}/LICENSES.txt`, collectLicences());

const toolbar = await bundleForBrowser(new URL('../src/astro/toolbar/app.ts', import.meta.url), [inline]);
writeFileSync(`${outdir}/toolbar.js`, toolbar);

const schema = toJSONSchema(optionsSchema, { unrepresentable: 'any', target: 'draft-7' });
writeFileSync(`${outdir}/config.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
