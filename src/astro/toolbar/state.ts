import { isError } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import type { ToolbarState } from './protocol.ts';

/** More than anyone scrolls through in a panel, and little to send on each save. */
const MAX_FINDINGS = 300;

/** What to send the toolbar for a report. If not all findings fit, those in the files last `saved` are sure to. */
export function toolbarState(root: string, report: Report, saved: ReadonlySet<string>): ToolbarState {
  const errors = report.findings.filter(isError);
  const ranked = [...errors, ...report.findings.filter((finding) => !isError(finding))];
  const listed = ranked.filter(({ rule }) => rule !== 'unread-file');
  if (listed.length > MAX_FINDINGS) listed.sort((a, b) => Number(saved.has(b.file)) - Number(saved.has(a.file)));
  return {
    root,
    report: { ...report, findings: listed.slice(0, MAX_FINDINGS) },
    errors: errors.length,
    warnings: ranked.length - errors.length,
    unreadSeverity: ranked.find(({ rule }) => rule === 'unread-file')?.severity,
    omitted: Math.max(0, listed.length - MAX_FINDINGS),
  };
}
