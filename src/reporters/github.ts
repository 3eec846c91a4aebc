import path from 'node:path';
import { type Finding, putErrorsFirst } from '../core/finding.ts';
import { findUpward, relativePath } from '../platform/paths.ts';
import { printable } from './text.ts';

/** Whether this process is a step of a GitHub Actions job. */
export function inGitHubActions(): boolean {
  return process.env.GITHUB_ACTIONS === 'true';
}

/**
 * Findings as workflow commands, one a line. Errors come first, because GitHub shows only a step's first few.
 * `base` is the folder that the findings' paths start from; GitHub wants them from the repository's root.
 */
export function formatAnnotations(findings: Finding[], base: string): string[] {
  // A workflow may check the repository out into a folder of its workspace.
  const repository = findUpward(base, ['.git']) ?? (process.env.GITHUB_WORKSPACE || base);
  return putErrorsFirst(findings).map((finding) => {
    const { line, endLine, column, endColumn } = finding;
    const file = relativePath(repository, path.resolve(base, finding.file));
    // GitHub takes columns only for an annotation within one line.
    const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
    const properties = `file=${escapeProperty(file)},line=${line},endLine=${endLine}${columns},title=${finding.rule}`;
    return `::${finding.severity} ${properties}::${escapeData(finding.message)}`;
  });
}

function escapeData(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
