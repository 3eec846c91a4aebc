import path from 'node:path';
import { JAPANESE } from './checks/language/index.ts';
import { byPlace, isError } from './core/finding.ts';
import { addResult, emptyReport, IGNORED, type Report } from './core/report.ts';
import { readDocument } from './document/document.ts';
import { detectFormat } from './document/format.ts';
import { checkDocument } from './pipeline/check-document.ts';
import { findRoot, loadOptions } from './pipeline/config.ts';
import type { Options } from './pipeline/options.ts';
import { collectionByPath, resolveSettings } from './pipeline/settings.ts';
import { relativePath } from './platform/paths.ts';

export type { Finding } from './core/finding.ts';
export type { Report } from './core/report.ts';

/** The options, and what is known of the text. */
export interface TextOptions extends Options {
  /** The path that the text will have. Its extension gives the format, and it may declare a locale. */
  file?: string;
}

/**
 * Runs the rules about text on an article that need not be on disk yet, and returns what `scan --format json` would print.
 * Options are laid over those in the config file of the project that the process runs in.
 */
export function checkMarkdown(source: string, { file, ...inline }: TextOptions = {}): Report {
  if (typeof source !== 'string') throw new TypeError(`checkMarkdown expects a string, not ${typeof source}.`);
  const root = findRoot(process.cwd());
  const options = loadOptions(root, inline);
  const name = (file ?? 'article.md').replaceAll('\\', '/');
  const fromRoot = relativePath(root, path.resolve(name));
  const settings = resolveSettings(options)(collectionByPath(options, fromRoot));
  const document = readDocument(source, detectFormat(name) ?? 'markdown');

  const result = settings.ignores(fromRoot) ? IGNORED : checkDocument(document, { file: name, fromRoot }, settings);

  // Without a path or `languages`, nothing says that another language is wanted. A generator that asked for Japanese and got
  // good English has to be able to tell, and does so by `files.checked`.
  const isOtherLanguage = result.language !== undefined && result.language !== JAPANESE.name;
  const isUnasked = isOtherLanguage && !file && !settings.languages;
  const report = emptyReport();
  addResult(report, isUnasked && !result.findings.some(isError) ? { ...result, skipped: 'notJapanese' } : result);
  report.findings.sort(byPlace);
  return report;
}
