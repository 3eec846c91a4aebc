import { accessSync, constants } from 'node:fs';
import type { Article } from '../checks/articles/index.ts';
import type { Finding } from '../core/finding.ts';
import { byPlace } from '../core/finding.ts';
import { emptyReport, type Report } from '../core/report.ts';
import { chooseSeverity } from '../core/settings.ts';
import { readDocumentFile } from '../document/file.ts';
import type { Document } from '../document/types.ts';
import { checkDocument } from '../pipeline/check-document.ts';
import type { Options } from '../pipeline/options.ts';
import { errorMessage, GateError } from '../platform/errors.ts';
import { listFiles } from './paths.ts';

/** The articles that paths name, for the commands that compare them. */
export interface NamedArticles {
  articles: Article[];
  /** A report on those articles, with each finding at the level that the options give its rule. */
  reportOf(findings: Finding[]): Report;
}

/** Lists articles to compare. */
export function listArticles(paths: string[], root: string, options: Options): NamedArticles {
  const files = listFiles(paths, root, options);
  const settingsFor = new Map(files.filter(({ ignored }) => !ignored).map(({ file, settings }) => [file, settings]));
  for (const file of settingsFor.keys()) requireReadable(file);
  // A file in another encoding matches nothing, and that must not pass for a clean result.
  const garbled = new Set<string>();
  const read = (file: string): Document => {
    const document = readDocumentFile(file);
    if (document.faults.some(({ isEncoding }) => isEncoding)) garbled.add(file);
    return document;
  };
  return {
    articles: [...settingsFor.keys()].map((file) => ({ file, read: () => read(file) })),
    reportOf(findings) {
      const encodings = files
        .filter(({ file }) => garbled.has(file))
        .flatMap(({ file, settings }) => checkDocument(readDocumentFile(file), { file }, settings).findings);
      const report = emptyReport();
      report.skipped.ignored = files.length - settingsFor.size;
      report.files = { found: files.length, checked: settingsFor.size, skipped: report.skipped.ignored };
      report.findings = findings
        .flatMap((finding) => {
          const settings = settingsFor.get(finding.file);
          // `similar` is off for builds by default, which is no reason for its own command to stay silent.
          const isAskedFor = finding.rule === 'similar' && settings?.levels.similar === 'off';
          const levels = { ...settings?.levels, ...(isAskedFor && { similar: 'warning' as const }) };
          const severity = settings ? chooseSeverity({ ...settings, levels }, finding.rule) : finding.severity;
          return severity ? { ...finding, severity } : [];
        })
        .concat(encodings)
        .sort(byPlace);
      return report;
    },
  };
}

function requireReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw new GateError(`Cannot read ${file}: ${errorMessage(error)}`, 'Fix it, or ignore it.');
  }
}
