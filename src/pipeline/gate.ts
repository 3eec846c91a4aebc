import { isDeepStrictEqual } from 'node:util';
import { describeOrigin, readContent } from '../core/content.ts';
import { type DocumentResult, IGNORED } from '../core/report.ts';
import type { Origin } from '../core/rule.ts';
import type { Settings, SettingsFor } from '../core/settings.ts';
import type { Content, Site } from '../core/site.ts';
import { isArticle } from '../document/format.ts';
import type { Document } from '../document/types.ts';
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
  /** By file. Several collections may read one file, and one article may give several entries. */
  #results = new Map<string, Map<string, { content: Content; result: DocumentResult }>>();

  /** `inline` are the integration's options, and `overrides` the command line's. */
  constructor(root: string, inline?: unknown, overrides?: Options) {
    this.options = mergeOptions(loadOptions(root, inline), overrides);
    this.settingsFor = resolveSettings(this.options);
    this.baseline = readBaseline(root);
  }

  /** Runs the document rules on a file or an entry, once until it changes or its file is forgotten. */
  check(site: Site, content: Content): DocumentResult {
    const { file, collection } = content;
    const settings = this.settingsFor(collection);
    if (settings.ignores(file)) return IGNORED;

    const results = this.#results.get(file) ?? new Map();
    const key = `${collection}/${content.entries?.[0]?.id}`;
    const known = results.get(key);
    if (known && isDeepStrictEqual(known.content, content)) return known.result;

    const check = content.isImported && !isArticle(file) ? checkImportedData : checkDocument;
    const result = check(readContent(site.root, content), describeOrigin(site, content), settings);
    this.#results.set(file, results.set(key, { content, result }));
    return result;
  }

  /** Has a file checked again, after a save. */
  forget(file: string): void {
    this.#results.delete(file);
  }
}

/**
 * Imported data belongs to no edition, is often a table of several languages, and has passed the site's own parser. So
 * only the sure leaks in its sentences count here. What a page shows of the rest is read in that page.
 */
function checkImportedData(document: Document, origin: Origin, settings: Settings): DocumentResult {
  const levels = { ...settings.levels, 'wrong-language': 'off', 'unreadable-file': 'off' } as const;
  return checkDocument(document, origin, { ...settings, levels }, ({ isDoubtful }) => !isDoubtful);
}
