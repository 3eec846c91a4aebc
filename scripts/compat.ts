/**
 * Runs the end-to-end suite against the packed tarball on newer Astros, and a short part of it on the first release of
 * each major: `npm run test:compat -- 7` or `-- 6.0.0` for just one.
 * They need a newer Node than we develop on. If this one is too old, micromamba installs one from conda-forge.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const NODE = 24;

const PACKAGES: Record<string, string[]> = {
  6: ['astro@6', '@astrojs/mdx@5', '@astrojs/markdoc@1', '@astrojs/node@10', '@astrojs/starlight@0.39'],
  7: [
    'astro@7',
    '@astrojs/markdown-remark@7',
    '@astrojs/mdx@8',
    '@astrojs/markdoc@2',
    '@astrojs/node@11',
    '@astrojs/starlight@0.43',
    '@huggingface/transformers@4',
  ],
};

/** Some tests use remark plugins, for which Astro 7 needs a package of its own. */
const FIRST_RELEASES: Record<string, string[]> = {
  '5.0.0': [],
  '6.0.0': [],
  '7.0.0': ['@astrojs/markdown-remark@7.2.0'],
};

/** The tests that lean most on Astro's internals. */
const SHORT_RUN = ['test/e2e/unchanged.test.ts', 'test/e2e/lost-entry.test.ts', 'test/e2e/stored.test.ts'];

const RUNS = [
  ...Object.entries(PACKAGES).map(([version, packages]) => ({ version, packages, tests: [] })),
  ...Object.entries(FIRST_RELEASES).map(([version, more]) => ({
    version,
    packages: [`astro@${version}`, ...more],
    tests: SHORT_RUN,
  })),
];

const work = mkdtempSync(path.join(tmpdir(), 'content-gate-compat-'));
// The runtime's install script downloads GPU libraries, which the tests don't use.
const env: NodeJS.ProcessEnv = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };

function run(program: string, args: string[], cwd = '.'): void {
  execFileSync(program, args, { cwd, env, stdio: 'inherit' });
}

function useNewNode(): void {
  if (Number.parseInt(process.versions.node, 10) >= NODE) return;
  const prefix = path.join(tmpdir(), `content-gate-node-${NODE}`);
  if (!existsSync(path.join(prefix, 'bin/node'))) {
    run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', `nodejs=${NODE}`]);
  }
  env.PATH = path.join(prefix, 'bin') + path.delimiter + env.PATH;
}

try {
  run('npm', ['pack', '--silent', '--pack-destination', work]);
  const tarball = path.join(work, readdirSync(work)[0] ?? '');
  useNewNode();

  const [only, ...filters] = process.argv.slice(2);
  for (const { version, packages, tests } of RUNS.filter((each) => !only || each.version === only)) {
    console.log(`\n=== Astro ${version}\n`);
    env.COMPAT_DIR = path.join(work, version);
    mkdirSync(env.COMPAT_DIR);
    writeFileSync(path.join(env.COMPAT_DIR, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', tarball, ...packages], env.COMPAT_DIR);
    const projects = packages.some((name) => name.startsWith('@huggingface')) ? ['e2e', 'compat'] : ['e2e'];
    const files = filters.length > 0 ? filters : tests;
    run('node', ['node_modules/vitest/vitest.mjs', 'run', ...projects.map((name) => `--project=${name}`), ...files]);
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
