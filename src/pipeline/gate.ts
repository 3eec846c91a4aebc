import path from 'node:path';
import { describeOrigin, describeSiteOrigin, readContent } from '../core/content.ts';
import { findContentVersion } from '../core/content-version.ts';
import { type DocumentResult, IGNORED } from '../core/report.ts';
import type { SettingsFor } from '../core/settings.ts';
import type { Content, Site } from '../core/site.ts';
import { ItemCache } from '../platform/item-cache.ts';
import { type Baseline, readBaseline } from './baseline-file.ts';
import { checkPublished } from './check-published.ts';
import { loadOptions, mergeOptions } from './config.ts';
import type { Options } from './options.ts';
import { resolveSettings } from './settings.ts';

/** A project's options and baseline, and what the document rules have made of its content so far. */
export class Gate {
  readonly options: Options;
  readonly settingsFor: SettingsFor;
  readonly baseline: Baseline | undefined;
  #cacheName: string;
  #results: ItemCache<DocumentResult> | undefined;

  /** `inline` are the integration's options, and `overrides` the command line's. Only a command gives those. */
  constructor(root: string, inline?: unknown, overrides?: Options) {
    this.options = mergeOptions(loadOptions(root, inline), overrides);
    this.settingsFor = resolveSettings(this.options);
    this.baseline = readBaseline(root);
    // A command sees entries without their HTML, so its results must not take the place of a build's.
    this.#cacheName = overrides ? 'command-results.bin' : 'build-results.bin';
  }

  /** Runs the document rules on a file or an entry. */
  check(site: Site, content: Content): DocumentResult {
    const settings = this.settingsFor(content.collection);
    if (settings.ignores(content.file)) return IGNORED;
    return checkPublished(readContent(site.root, content), describeOrigin(site, content), settings, content.isImported);
  }

  /** The same, unless this run or an earlier one has checked the same text under the same options. */
  checkCached(site: Site, content: Content): DocumentResult {
    const { file, collection, entries, isImported } = content;
    this.#results ??= new ItemCache(
      path.join(site.cacheDir, this.#cacheName),
      JSON.stringify([this.options, describeSiteOrigin(site)]),
    );
    // Several collections may read one file, and one article may give several entries.
    const id = [file, collection, entries?.[0]?.id, isImported].join('\0');
    return this.#results.get(id, findContentVersion(site.root, content), () => this.check(site, content));
  }

  /** Leaves the results for later runs. */
  saveResults(): void {
    this.#results?.save();
  }
}
