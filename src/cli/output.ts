import { isError, type Report } from '../gate/report.ts';
import { formatAnnotations, inGitHubActions } from '../report/github.ts';
import { jsonChunks } from '../report/json.ts';
import { formatReport } from '../report/terminal.ts';
import type { Invocation } from './command.ts';

/** Writes lines to standard output. */
export function printLines(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Writes one JSON object to standard output. */
export function printJson(result: object): void {
  for (const chunk of jsonChunks(result)) process.stdout.write(chunk);
}

/** How a report is printed, where a command departs from the usual. */
export interface Printing {
  /** The text for people. */
  text?: () => string;
  /** The folder that the report's paths start from; the working directory by default. */
  base?: string;
}

/** Prints a report in the format asked for, and returns the exit status that it calls for. */
export function printReport(report: Report, { format, style }: Invocation, { text, base }: Printing = {}): 0 | 1 {
  if (format === 'json') {
    printJson(report);
  } else {
    if (format === 'github' || inGitHubActions()) printLines(formatAnnotations(report.findings, base ?? process.cwd()));
    printLines([text ? text() : formatReport(report, style)]);
  }
  return report.findings.some(isError) ? 1 : 0;
}
