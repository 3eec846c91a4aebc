/**
 * Runs the end-to-end suite against the packed tarball on newer Astros: `npm run test:compat -- 7` for just one.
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
    '@astrojs/mdx@8',
    '@astrojs/markdoc@2',
    '@astrojs/node@11',
    '@astrojs/starlight@0.43',
    '@huggingface/transformers@4',
  ],
};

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
  for (const [major, packages] of Object.entries(PACKAGES).filter(([each]) => !only || each === only)) {
    console.log(`\n=== Astro ${major}\n`);
    env.COMPAT_DIR = path.join(work, major);
    mkdirSync(env.COMPAT_DIR);
    writeFileSync(path.join(env.COMPAT_DIR, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', tarball, ...packages], env.COMPAT_DIR);
    const projects = packages.some((name) => name.startsWith('@huggingface')) ? ['e2e', 'compat'] : ['e2e'];
    run('node', ['node_modules/vitest/vitest.mjs', 'run', ...projects.map((name) => `--project=${name}`), ...filters]);
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
