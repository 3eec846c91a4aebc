import { readContent } from '../core/content.ts';
import { type DocumentResult, IGNORED } from '../core/report.ts';
import type { SettingsFor } from '../core/settings.ts';
import type { Content, Site } from '../core/site.ts';
import { type Baseline, readBaseline } from './baseline.ts';
import { checkDocument } from './check-document.ts';
import { loadOptions, mergeOptions } from './config.ts';
import type { Options } from './options.ts';
import { resolveSettings } from './settings.ts';

/** A project's options and baseline, and what the document rules have made of its content so far. */
export class Gate {
  readonly options: Options;
  readonly settingsFor: SettingsFor;
  readonly baseline: Baseline | undefined;
  /** By file, then by collection: two collections may read one file under different options. */
  #byFile = new Map<string, Map<string | undefined, DocumentResult>>();
  #byStored = new WeakMap<object, DocumentResult>();

  /** `inline` are the integration's options, and `overrides` the command line's. */
  constructor(root: string, inline?: unknown, overrides?: Options) {
    this.options = mergeOptions(loadOptions(root, inline), overrides);
    this.settingsFor = resolveSettings(this.options);
    this.baseline = readBaseline(root);
  }

  /** Runs the document rules on a file or an entry, once until its file is forgotten. */
  check({ root, i18n }: Site, content: Content): DocumentResult {
    const { file, collection, stored } = content;
    const settings = this.settingsFor(collection);
    if (settings.ignores(file)) return IGNORED;

    const known = stored ? this.#byStored.get(stored) : this.#byFile.get(file)?.get(collection);
    if (known) return known;
    const result = checkDocument(readContent(root, content), { file, i18n, detached: !!stored }, settings);
    if (stored) this.#byStored.set(stored, result);
    else this.#byFile.set(file, (this.#byFile.get(file) ?? new Map()).set(collection, result));
    return result;
  }

  /** Has a file checked again, after a save. */
  forget(file: string): void {
    this.#byFile.delete(file);
  }
}
