/**
 * Times whole processes side by side.
 *
 *   npm run bench -- [jobs…] [--reference scan.py] [--posts dir] [--people dir] [--docs dir] [--runs 5]
 *
 * Inputs are generated, unless a folder is given for them. With COMPAT_DIR set to a folder in which Astro and this
 * package are installed, those are what is timed.
 */
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { isArticle } from '../src/document/format.ts';
import { walk } from '../src/platform/walk.ts';
import setup from '../test/support/build.ts';
import { writeThemedSite } from './speed/pages.ts';
import { copyPosts, type Recipe, writePosts } from './speed/posts.ts';
import { clearCaches, writeSite } from './speed/site.ts';
import { type Contender, compare, runOnce } from './speed/timing.ts';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { reference: text, posts: text, people: text, docs: text, runs: { ...text, default: '5' } },
});
const runs = Number(values.runs);

const FIRST_POST = 'src/content/blog/post-1-0.md';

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

/** The sites that jobs share, each written when it is first needed. */
const SITES = {
  plain: (root: string) => writeSite(root, 2000, false),
  gated: (root: string) => writeSite(root, 2000, true),
  single: (root: string) => writeSite(root, 1, true),
  large: (root: string) => writeSite(root, 20_000, true),
  'pages unchecked': (root: string) => writeThemedSite(root, 2000, false),
  'pages checked': (root: string) => writeThemedSite(root, 2000, true),
};

type SiteName = keyof typeof SITES;

function site(name: SiteName): string {
  const root = path.join(work, name.replace(' ', '-'));
  if (!existsSync(root)) SITES[name](root);
  return root;
}

function builds(title: string, prepare?: (root: string) => void, names: SiteName[] = ['plain', 'gated']): void {
  const sides = names.map((name) => ({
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
    compare(sized(values.people ? path.basename(folder) : 'Clean files', folder), runs, [
      summary(folder),
      ...reference(folder),
    ]);
  },
  docs() {
    const folder = path.resolve(values.docs ?? generated('docs', { count: 1000, contaminated: 0.6, code: true }));
    compare(sized('Docs full of code', folder), runs, [summary(folder), ...reference(folder)]);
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
  pages: () => builds('warm, with pages of 30 KB', undefined, ['pages unchecked', 'pages checked']),
  fix() {
    for (const count of [1, 2089]) {
      const recipe = { count, contaminated: count === 1 ? 1 : 1266 / 2089 };
      const folder = generated(`fix-${count}`, recipe);
      const prepare = (): void => writePosts(folder, recipe);
      const sides = [['scan'], ['fix'], ['fix', '--write']].map((args) => ({
        name: args.join(' '),
        command: gate(...args, folder),
        cwd: work,
        prepare,
      }));
      compare(sized('Fixing', folder), runs, sides);
    }
  },
  hook() {
    const input = JSON.stringify({ tool_input: { file_path: FIRST_POST } });
    for (const name of ['single', 'gated'] as const) {
      const cwd = site(name);
      runOnce({ name: 'check', command: gate('check'), cwd });
      compare(sized('One post of a site', path.join(cwd, 'src')), 4 * runs + 1, [
        { name: 'scan <file>', command: gate('scan', FIRST_POST), cwd },
        { name: 'hook', command: gate('hook'), cwd, input },
      ]);
    }
  },
  file() {
    const sides = (['single', 'gated'] as const).map((name) => ({
      name,
      command: gate('check', FIRST_POST),
      cwd: site(name),
    }));
    sides.forEach(runOnce);
    compare('check <file> on a site of one post, and of 2,000', runs, sides);
  },
  memory() {
    const cwd = site('large');
    compare('20,000 clean posts', 1, [
      { name: 'check, cold', command: gate('check'), cwd },
      { name: 'check, warm', command: gate('check'), cwd },
    ]);
  },
  check() {
    const sync = { name: 'astro sync, no gate', command: bin('astro', 'sync'), cwd: site('plain') };
    const commands = [['check'], ['audit'], ['duplicates', 'src'], ['similar', 'src']];
    const ours = commands.map((args) => ({ name: args[0] ?? '', command: gate(...args), cwd: site('gated') }));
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
