import path from 'node:path';
import { GateError } from '../document/error.ts';
import { type Baseline, readBaseline } from './baseline.ts';
import { loadOptions } from './config.ts';
import { checkDocument, type Outcome } from './entry.ts';
import { checkFile } from './file.ts';
import type { Options } from './options.ts';
import { type Policies, policiesOf } from './policy.ts';
import { type Published, readPublished } from './published.ts';
import { IGNORED } from './report.ts';
import type { Site } from './site.ts';
import { CheckThread, type Job } from './thread.ts';

/** A project's options and baseline, and what the language rules have made of its files so far. */
export class Gate {
  readonly options: Options;
  readonly policies: Policies;
  readonly baseline: Baseline | undefined;
  thread: CheckThread | undefined;
  /** By file, then by collection: two collections may read one file under different options. */
  #files = new Map<string, Map<string | undefined, Outcome>>();
  #contents = new WeakMap<object, Outcome>();

  constructor(root: string, inline?: unknown) {
    this.options = loadOptions(root, inline);
    this.policies = policiesOf(this.options);
    this.baseline = readBaseline(root);
  }

  /** Options for a collection that doesn't exist would do nothing, silently. */
  requireKnownCollections({ collections }: Site): void {
    const names = collections.map(({ name }) => name);
    const unknown = Object.keys(this.options.collections ?? {}).find((name) => !names.includes(name));
    if (unknown === undefined) return;
    const hint = names.length > 0 ? `The site's collections are ${names.join(', ')}.` : 'The site has no collections.';
    throw new GateError(`Invalid options: unknown option collections.${unknown}.`, hint);
  }

  /** Runs the language rules, once until the file is forgotten. */
  check({ root, defaultLocale: locale }: Site, published: Published): Outcome {
    const { file, collection, content } = published;
    const policy = this.policies(collection);
    if (policy.ignores(file)) return IGNORED;

    if (content) {
      const origin = { file, locale, detached: true };
      const outcome = this.#contents.get(content) ?? checkDocument(readPublished(root, published), origin, policy);
      this.#contents.set(content, outcome);
      return outcome;
    }
    const outcome =
      this.#files.get(file)?.get(collection) ?? checkFile(path.join(root, file), { file, locale }, policy);
    this.#remember(published, outcome);
    return outcome;
  }

  /** Gives the gate a thread, whose outcomes it takes for its own. */
  useThread({ root, cacheDir, defaultLocale: locale }: Omit<Site, 'collections'>): CheckThread {
    this.thread = new CheckThread({ root, cacheDir, locale, options: this.options }, (job, outcome) =>
      this.#remember(job, outcome),
    );
    return this.thread;
  }

  #remember({ file, collection }: Job, outcome: Outcome): void {
    this.#files.set(file, (this.#files.get(file) ?? new Map()).set(collection, outcome));
  }

  /** Has a file checked again, after a save. */
  forget(file: string): void {
    this.#files.delete(file);
  }
}
