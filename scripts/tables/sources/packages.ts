import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** A file of a pinned package. Most of them export code only, so their data is read by path. */
export function packageFile(path: string): URL {
  return new URL(`../node_modules/${path}`, import.meta.url);
}

/** The text of such a file. */
export function readText(path: string): string {
  return readFileSync(packageFile(path), 'utf8');
}

/** The value of such a file, in JSON. */
export function readJson<T>(path: string): T {
  return JSON.parse(readText(path));
}

/** What a pinned package exports. */
export function loadPackage<Module>(name: string): Module {
  return createRequire(import.meta.url)(name);
}
