/**
 * Times whole processes side by side.
 *
 *   npm run bench -- [jobs…] [--reference scan.py] [--posts dir] [--people dir] [--docs dir] [--runs 5]
 *
 * Inputs are generated, unless a folder is given for them. With COMPAT_DIR set to a folder in which Astro and this
 * package are installed, those are what is timed.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { isArticle } from '../src/document/format.ts';
import { walk } from '../src/platform/walk.ts';
import setup from '../test/support/build.ts';
import { copyPosts, type Recipe, writePosts } from './speed/posts.ts';
import { clearCaches, writeSite } from './speed/site.ts';
import { type Contender, compare, runOnce } from './speed/timing.ts';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { reference: text, posts: text, people: text, docs: text, runs: { ...text, default: '5' } },
});
const runs = Number(values.runs);

const teardown = setup();
const modules = path.join(process.env.SITES_DIR ?? '', 'node_modules');
const work = mkdtempSync(path.join(path.dirname(modules), 'bench-'));

function bin(name: string, ...args: string[]): string[] {
  const manifest = JSON.parse(readFileSync(path.join(modules, name, 'package.json'), 'utf8'));
  return [process.execPath, path.join(modules, name, manifest.bin[name]), ...args];
}

const gate = (...args: string[]): string[] => bin('astro-content-gate', ...args);
const summary = (folder: string): Contender => ({
  name: 'scan --summary',
  command: gate('scan', '--summary', folder),
  cwd: work,
});

function reference(folder: string): Contender[] {
  return values.reference ? [{ name: 'reference', command: ['python3', path.resolve(values.reference), folder] }] : [];
}

function generated(name: string, recipe: Recipe): string {
  const folder = path.join(work, name);
  if (!existsSync(folder)) writePosts(folder, recipe);
  return folder;
}

function sized(title: string, folder: string): string {
  const files = walk(folder).filter(isArticle);
  const bytes = files.reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
  return `${title}: ${files.length} files, ${(bytes / 1e6).toFixed(1)} MB`;
}

function textlint(folder: string): Contender {
  const cwd = path.join(work, 'textlint');
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, 'package.json'), '{}');
  execFileSync('npm', ['install', '--silent', 'textlint@15', 'textlint-rule-jis-charset'], { cwd });
  writeFileSync(path.join(cwd, '.textlintrc.json'), '{ "rules": { "jis-charset": true } }');
  const command = [process.execPath, 'node_modules/textlint/bin/textlint.js', '--format', 'compact', folder];
  return { name: 'textlint', command, cwd };
}

function site(name: 'plain' | 'gated'): string {
  const root = path.join(work, name);
  if (!existsSync(root)) writeSite(root, 2000, name === 'gated');
  return root;
}

function builds(title: string, prepare?: (root: string) => void): void {
  const sides = (['plain', 'gated'] as const).map((name) => ({
    name,
    command: bin('astro', 'build'),
    cwd: site(name),
  }));
  if (prepare !== clearCaches) sides.forEach(runOnce);
  compare(
    `astro build of 2,000 posts, ${title}`,
    runs,
    sides.map((side) => ({ ...side, prepare: () => prepare?.(side.cwd) })),
  );
}

const JOBS: Record<string, () => void> = {
  posts() {
    const folder = values.posts
      ? path.join(work, 'copies')
      : generated('posts', { count: 2089, contaminated: 1266 / 2089 });
    if (values.posts) copyPosts(folder, values.posts, 2089);
    const others = ['text', 'json', 'github'].map((format) => ({
      name: `scan --format ${format}`,
      command: gate('scan', '--format', format, folder),
      cwd: work,
    }));
    compare(sized('Contaminated posts', folder), runs, [summary(folder), ...reference(folder), ...others]);
  },
  people() {
    const folder = path.resolve(values.people ?? generated('clean', { count: 2000, contaminated: 0 }));
    compare(sized('Clean files', folder), runs, [summary(folder), ...reference(folder)]);
  },
  docs() {
    const folder = path.resolve(values.docs ?? generated('docs', { count: 1000, contaminated: 0.6, code: true }));
    compare(sized('Docs full of code', folder), runs, [summary(folder), ...reference(folder), textlint(folder)]);
  },
  one() {
    const file = path.join(generated('one', { count: 1, contaminated: 0 }), 'post-1-0.md');
    const node = { name: 'node -e 0', command: [process.execPath, '-e', '0'] };
    compare('One clean file', 8 * runs + 1, [node, { name: 'scan', command: gate('scan', file), cwd: work }]);
  },
  cold: () => builds('cold', clearCaches),
  warm() {
    builds('warm');
    const seeds = new Map<string, number>();
    builds('warm, with a new post', (root) => {
      const seed = (seeds.get(root) ?? 1) + 1;
      seeds.set(root, seed);
      writePosts(path.join(root, 'src/content/blog'), { count: 1, contaminated: 0, seed });
    });
  },
  check() {
    const sync = { name: 'astro sync, no gate', command: bin('astro', 'sync'), cwd: site('plain') };
    const commands = [
      ['check', 'src/content/blog/post-1-7.md'],
      ['check'],
      ['audit'],
      ['duplicates', 'src'],
      ['similar', 'src'],
    ];
    const ours = commands.map((args) => ({
      name: args[1]?.endsWith('.md') ? 'check <file>' : (args[0] ?? ''),
      command: gate(...args),
      cwd: site('gated'),
    }));
    [sync, ...ours.slice(0, 1)].forEach(runOnce);
    compare('Commands on a warm site of 2,000 posts', runs, [sync, ...ours]);
  },
  scale() {
    const folders = [10_000, 100_000].map((count) => generated(`${count}`, { count, contaminated: 0.6 }));
    compare(
      'scan --summary as the site grows',
      1,
      folders.map((folder) => ({ ...summary(folder), name: `${path.basename(folder)} posts` })),
    );
  },
};

try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(JOBS)) {
    const job = JOBS[name];
    if (!job) throw new Error(`Unknown job "${name}". The jobs are ${Object.keys(JOBS).join(', ')}.`);
    job();
  }
} finally {
  rmSync(work, { recursive: true, force: true });
  teardown?.();
}
