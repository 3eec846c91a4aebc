import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/**
 * Makes the folder that test sites live in, with Astro and a fresh build of this package in its `node_modules`.
 * The compatibility suite brings its own, in which the packed tarball is installed.
 */
export default function setup() {
  if (process.env.COMPAT_DIR) {
    process.env.SITES_DIR = process.env.COMPAT_DIR;
    return;
  }
  if (process.env.SITES_DIR) return;

  const sites = mkdtempSync(path.join(tmpdir(), 'content-gate-'));
  const installed = path.join(sites, 'node_modules/astro-content-gate');
  mkdirSync(installed, { recursive: true });
  for (const name of readdirSync('node_modules').filter((each) => !each.startsWith('.'))) {
    symlinkSync(path.resolve('node_modules', name), path.join(sites, 'node_modules', name), 'junction');
  }
  cpSync('package.json', path.join(installed, 'package.json'));
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', path.join(installed, 'dist')]);
  process.env.SITES_DIR = sites;
  return () => rmSync(sites, { recursive: true, force: true });
}
