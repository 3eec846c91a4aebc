import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { errorMessage, GateError } from '../platform/errors.ts';
import { ASTRO_CONFIGS } from '../platform/paths.ts';
import { type Options, parseOptions } from './options.ts';

/** The config file's name, at the project root. */
export const CONFIG_FILE = 'content-gate.config.json';

const ROOT_MARKERS = [CONFIG_FILE, 'package.json', ...ASTRO_CONFIGS];

/** The project that a folder belongs to: the nearest one, upward, with a config or a `package.json`. */
export function findRoot(start: string): string {
  for (let folder = start; ; folder = path.dirname(folder)) {
    if (ROOT_MARKERS.some((name) => existsSync(path.join(folder, name)))) return folder;
    if (folder === path.dirname(folder)) return start;
  }
}

/** A JSON file's value, or `undefined` if there is no such file. `hint` says what to do if it is damaged. */
export function readJson(file: string, hint: string): unknown {
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    throw new GateError(`Cannot read ${path.basename(file)}: ${errorMessage(error)}`, hint);
  }
}

/** The options in the project's config file. */
export function readConfig(root: string): Options {
  const written = readJson(path.join(root, CONFIG_FILE), 'Save it as plain JSON, in UTF-8.');
  return written === undefined ? {} : parseOptions(written, CONFIG_FILE);
}

/** The config file's options, with inline ones laid over them. */
export function loadOptions(root: string, inline?: unknown): Options {
  const options = readConfig(root);
  return inline === undefined ? options : mergeOptions(options, parseOptions(inline, 'the inline options'));
}

/** `over` wins where both set a value; `allow` and `ignore` are joined. */
export function mergeOptions(under: Options, over: Options = {}): Options {
  const collections = { ...under.collections };
  for (const [name, options] of Object.entries(over.collections ?? {})) {
    collections[name] = mergeOptions(collections[name] ?? {}, options);
  }
  return {
    rules: { ...under.rules, ...over.rules },
    strict: over.strict ?? under.strict,
    languages: over.languages ?? under.languages,
    allow: [...(under.allow ?? []), ...(over.allow ?? [])],
    ignore: [...(under.ignore ?? []), ...(over.ignore ?? [])],
    similar: { ...under.similar, ...over.similar },
    collections,
  };
}
