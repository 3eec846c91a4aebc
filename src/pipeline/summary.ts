import path from 'node:path';
import { isError } from '../core/finding.ts';
import type { DocumentResult } from '../core/report.ts';
import { compareText } from '../platform/order.ts';
import { findRule } from './settings.ts';

/** Enough to show a broken template, and few enough to read. */
const FREQUENT_WORDS = 20;

/** How far contamination has spread. Only errors count, and a share is of all the files found. */
export interface Summary {
  affected: number;
  errors: number;
  warnings: number;
  folders: { directory: string; files: number; affected: number; share: number }[];
  scripts: { script: string; files: number; share: number }[];
  words: { text: string; count: number; files: number; suggestion?: string }[];
}

/** Counts results as they come, so that a summary needs no list of findings. */
export class Tally {
  #totals = { files: 0, affected: 0, errors: 0, warnings: 0 };
  #folders = new Map<string, { files: number; affected: number }>();
  #scripts = new Map<string, number>();
  #words = new Map<string, Summary['words'][number]>();

  /** Counts one file. */
  add(file: string, { findings }: DocumentResult): void {
    const errors = findings.filter(isError);
    const affected = Number(errors.length > 0);
    this.#totals.files++;
    this.#totals.affected += affected;
    this.#totals.errors += errors.length;
    this.#totals.warnings += findings.length - errors.length;

    const directory = path.posix.dirname(file);
    const folder = this.#folders.get(directory) ?? { files: 0, affected: 0 };
    this.#folders.set(directory, { files: folder.files + 1, affected: folder.affected + affected });

    const scripts = new Set<string>();
    const seen = new Set<object>();
    for (const { script, text, suggestion, rule } of errors) {
      if (script === undefined) continue;
      scripts.add(script);
      if (findRule(rule)?.marks !== 'word') continue;
      let word = this.#words.get(text);
      if (!word) {
        // A slice of a string keeps the whole article alive, and a clone doesn't.
        word = { text: text.length > 12 ? structuredClone(text) : text, count: 0, files: 0, suggestion };
        this.#words.set(word.text, word);
      }
      word.count++;
      if (!seen.has(word)) word.files++;
      seen.add(word);
    }
    for (const script of scripts) this.#scripts.set(script, (this.#scripts.get(script) ?? 0) + 1);
  }

  /** The counts so far, largest first. */
  summary(): Summary {
    const { files: found, ...totals } = this.#totals;
    return {
      ...totals,
      folders: [...this.#folders]
        .map(([directory, { files, affected }]) => ({ directory, files, affected, share: affected / files }))
        .sort((a, b) => b.affected - a.affected || compareText(a.directory, b.directory)),
      scripts: [...this.#scripts]
        .map(([script, files]) => ({ script, files, share: files / found }))
        .sort((a, b) => b.files - a.files || compareText(a.script, b.script)),
      words: [...this.#words.values()]
        .sort((a, b) => b.count - a.count || compareText(a.text, b.text))
        .slice(0, FREQUENT_WORDS),
    };
  }
}
