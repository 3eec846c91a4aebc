import { partGlobs } from '../document/globs.ts';
import { lazy } from '../document/lazy.ts';
import { mergeOptions } from './config.ts';
import type { Finding } from './finding.ts';
import type { Options } from './options.ts';
import { DEFAULT_LEVELS, type Level, type Rule } from './rules.ts';

const picomatch = lazy<typeof import('picomatch')>('picomatch');

/** The options as they apply to one collection, or outside any. */
export interface Policy {
  levels: Record<Rule, Level>;
  allow: string[];
  /** Whether `ignore` names this file, or a folder above it. */
  ignores(file: string): boolean;
}

/** The policy of a collection, or without a name, of files outside any. */
export type Policies = (collection?: string) => Policy;

/** Resolves the options, once for each collection. */
export function policiesOf(options: Options): Policies {
  const general = policyOf(options);
  const overrides = Object.entries(options.collections ?? {});
  const special = new Map(overrides.map(([name, over]) => [name, policyOf(mergeOptions(options, over))]));
  return (collection) => (collection === undefined ? general : (special.get(collection) ?? general));
}

function policyOf({ rules, allow = [], ignore = [] }: Options): Policy {
  return { levels: { ...DEFAULT_LEVELS, ...rules }, allow, ignores: matcherOf(ignore) };
}

function matcherOf(written: string[]): (file: string) => boolean {
  const globs = written.map((glob) => glob.normalize().replace(/\\(?![[\](){}])/g, '/'));
  const matcher = (list: string[]): ((file: string) => boolean) => {
    if (list.length === 0) return () => false;
    const paths = list.map((glob) => glob.replace(/^\.?\/|\/$/g, ''));
    const matches = picomatch()([...paths, ...paths.map((glob) => `${glob}/**`)], { dot: true });
    return (file) => matches(file.normalize());
  };
  const { taken, excepted: left } = partGlobs(globs);
  const [named, excepted] = [matcher(taken), matcher(left)];
  return (file) => named(file) && !excepted(file);
}

/**
 * Gives findings the level of their rule, and drops those that are off. A rule that is an error by default has already
 * told firm evidence from doubtful, and what it made a warning stays one.
 */
export function applyLevels(findings: Finding[], { levels }: Policy): Finding[] {
  const levelled: Finding[] = [];
  for (const finding of findings) {
    const level = levels[finding.rule];
    if (level !== 'off')
      levelled.push(level === DEFAULT_LEVELS[finding.rule] ? finding : { ...finding, severity: level });
  }
  return levelled;
}

/** Without Astro to ask, a file belongs to the collection in the options that one of its folders is named for. */
export function collectionByPath({ collections }: Options, file: string): string | undefined {
  return collections && file.split('/').find((folder) => Object.hasOwn(collections, folder));
}
