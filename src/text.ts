import { readDocument } from './document/document.ts';
import { formatOf } from './document/format.ts';
import { findRoot, loadOptions } from './gate/config.ts';
import { checkDocument } from './gate/entry.ts';
import type { Options } from './gate/options.ts';
import { collectionByPath, policiesOf } from './gate/policy.ts';
import { addOutcome, byPlace, emptyReport, type Report } from './gate/report.ts';

export type { Finding } from './gate/finding.ts';
export type { Report } from './gate/report.ts';

/** The options, and what is known of the text. */
export interface TextOptions extends Options {
  /** The path that the text will have. Its extension gives the format, and it may declare a locale. */
  file?: string;
}

/**
 * Runs the language rules on an article that need not be on disk yet, and returns what `scan --format json` would print.
 * Options are laid over those in the config file of the project that the process runs in.
 */
export function checkMarkdown(source: string, { file = 'article.md', ...inline }: TextOptions = {}): Report {
  if (typeof source !== 'string') throw new TypeError(`checkMarkdown expects a string, not ${typeof source}.`);
  const options = loadOptions(findRoot(process.cwd()), inline);
  const origin = { file: file.replaceAll('\\', '/') };
  const policy = policiesOf(options)(collectionByPath(options, origin.file));
  const report = emptyReport();
  addOutcome(report, checkDocument(readDocument(source, formatOf(file) ?? 'markdown'), origin, policy));
  report.findings.sort(byPlace);
  return report;
}
