import { isError, type Report } from '../../gate/report.ts';
import type { ToolbarState } from './protocol.ts';

/** More than anyone scrolls through in a panel, and little to send on each save. */
const MAX_FINDINGS = 300;

/** What to send the toolbar for a report. */
export function toolbarState(root: string, report: Report): ToolbarState {
  const errors = report.findings.filter(isError);
  const warnings = report.findings.filter((finding) => !isError(finding));
  const listed = [...errors, ...warnings].filter(({ rule }) => rule !== 'unread-file');
  return {
    root,
    report: { ...report, findings: listed.slice(0, MAX_FINDINGS) },
    errors: errors.length,
    warnings: warnings.length,
    omitted: Math.max(0, listed.length - MAX_FINDINGS),
  };
}
