import { accessSync, constants } from 'node:fs';
import { GateError, messageOf } from '../document/error.ts';
import type { Document } from '../document/types.ts';
import type { Article } from '../gate/article.ts';
import { checkFile, isIllegible, readFile } from '../gate/file.ts';
import type { Finding } from '../gate/finding.ts';
import type { Options } from '../gate/options.ts';
import { applyLevels } from '../gate/policy.ts';
import { byPlace, emptyReport, type Report } from '../gate/report.ts';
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
  const policies = new Map(files.filter(({ ignored }) => !ignored).map(({ file, policy }) => [file, policy]));
  for (const file of policies.keys()) requireReadable(file);
  // A file in another encoding matches nothing, and that must not pass for a clean result.
  const garbled = new Set<string>();
  const read = (file: string): Document => {
    const document = readFile(file);
    if (document.source.includes('\uFFFD')) garbled.add(file);
    return document;
  };
  return {
    articles: [...policies.keys()].map((file) => ({ file, read: () => read(file) })),
    reportOf(findings) {
      const encodings = files
        .filter(({ file }) => garbled.has(file))
        .flatMap(({ file, policy }) => checkFile(file, { file }, policy).findings.filter(isIllegible));
      const report = emptyReport();
      report.skipped.ignored = files.length - policies.size;
      report.files = { found: files.length, checked: policies.size, skipped: report.skipped.ignored };
      report.findings = findings
        .flatMap((finding) => {
          const policy = policies.get(finding.file);
          // `similar` is off for builds by default, which is no reason for its own command to stay silent.
          const isAskedFor = finding.rule === 'similar' && policy?.levels.similar === 'off';
          return policy && !isAskedFor ? applyLevels([finding], policy) : finding;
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
    throw new GateError(`Cannot read ${file}: ${messageOf(error)}`, 'Fix it, or ignore it.');
  }
}
