import type { Audit } from '../../gate/audit/audit.ts';
import { formatAudit } from '../audit.ts';
import { styleFor } from '../style.ts';

/** An audit as one self-contained page. */
export function formatAuditPage(audit: Audit): string {
  const text = formatAudit(audit, styleFor({}, { verbose: true, seeAll: '' }));
  return `<!doctype html><meta charset="utf-8"><pre>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`;
}
