import picocolors from 'picocolors';
import type { Report } from '../../gate/report.ts';
import type { Style } from '../style.ts';
import { formatTotals } from '../terminal.ts';

const PLAIN: Style = { colors: picocolors.createColors(false), verbose: false, seeAll: '' };

/** How much was checked, skipped and suppressed, in the terminal's words. A screen gives the verdict in its heading. */
export function describeTotals(report: Report): string {
  return formatTotals(report, PLAIN, '');
}
