import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';

const modules = path.join(process.env.SITES_DIR, 'node_modules');
const manifestOf = (name) => JSON.parse(readFileSync(path.join(modules, name, 'package.json'), 'utf8'));
const binOf = (name) => path.join(modules, name, manifestOf(name).bin[name]);

/** The version of the Astro under test. */
export const astroVersion = manifestOf('astro').version;

/** Its major version. */
export const astroMajor = Number.parseInt(astroVersion, 10);

/** The environment of a user's shell: nothing of the test runner's or of CI's, and no calls home. */
const environment = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  NO_COLOR: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
};

/** Starts a program. `result` holds its output so far, and `done` resolves to it when the program ends. */
export function start(program, args, { cwd, env = {}, input = '' }) {
  const child = spawn(program, args, { cwd, env: { ...environment, ...env } });
  const result = { status: undefined, stdout: '', stderr: '', output: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      result[stream] += text;
      result.output += text;
    });
  }
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise((resolve) => child.on('close', (status) => resolve(Object.assign(result, { status }))));
  return { child, result, done };
}

/** A folder of files, beside an installed Astro and this package, that lasts as long as the test. */
export function project(files = {}) {
  const root = mkdtempSync(path.join(process.env.SITES_DIR, 'site-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const launch = (name, args, options) => start(process.execPath, [binOf(name), ...args], { cwd: root, ...options });

  const self = {
    root,
    launch,
    path: (name) => path.join(root, name),
    read: (name) => readFileSync(path.join(root, name), 'utf8'),
    remove: (name) => rmSync(path.join(root, name), { recursive: true }),
    /** Writes strings and buffers as they are, and anything else as JSON. */
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(path.dirname(self.path(name)), { recursive: true });
        const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
        writeFileSync(self.path(name), isRaw ? content : JSON.stringify(content, null, 2));
      }
    },
    /** Runs `astro`. Options are `cwd`, `env` and `input`. */
    astro: (args, options) => launch('astro', args, options).done,
    /** Runs our command. */
    cli: (args, options) => launch('astro-content-gate', args, options).done,
    /** Runs our command with `--format json`, and adds `status` to what it printed. */
    async json(args, options) {
      const { stdout, stderr, status } = await self.cli([...args, '--format', 'json'], options);
      if (!stdout) throw new Error(`The command printed no JSON: ${stderr}`);
      return { ...JSON.parse(stdout), status };
    },
  };
  self.write({ 'package.json': { type: 'module' }, ...files });
  return self;
}
