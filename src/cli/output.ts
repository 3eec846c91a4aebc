import { isError } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { type Printing, REPORTERS } from '../reporters/index.ts';
import { jsonChunks } from '../reporters/json.ts';
import { formatReport } from '../reporters/terminal.ts';
import type { Invocation } from './command.ts';

/** Writes lines to standard output. */
export function printLines(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Writes one JSON object to standard output. */
export function printJson(result: object): void {
  for (const chunk of jsonChunks(result)) process.stdout.write(chunk);
}

/** Prints a report in the format asked for, and returns the exit status that it calls for. */
export function printReport(report: Report, { format, style }: Invocation, printing: Partial<Printing> = {}): 0 | 1 {
  const { base = process.cwd(), formatText = () => formatReport(report, style) } = printing;
  for (const piece of REPORTERS[format]?.(report, { base, formatText }) ?? []) process.stdout.write(piece);
  return report.findings.some(isError) ? 1 : 0;
}
