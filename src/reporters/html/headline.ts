import type { Audit } from '../../audit/audit.ts';
import { isError } from '../../core/finding.ts';
import { describeHistory } from '../audit-words.ts';
import { grouped } from '../text.ts';
import { describeFindings, describeTotals } from '../totals.ts';
import { html, type Markup } from './markup.ts';

type Tone = 'error' | 'warning' | 'good';

/** The top of the page: the verdict, the worst news, and the four numbers that say how much work there is. */
export function headlineMarkup(audit: Audit): Markup {
  const { findings, history, summary, backlog, safeToMove, similar } = audit;
  return html`<header class="headline">
    <h1 class="${chooseTone(audit)}">${describeFindings(findings, audit.unlisted)}</h1>
    <p class="lead">${describeTotals(audit)}</p>
    ${history.drift && html`<p class="notice warning">${describeHistory(history)}</p>`}
    <dl class="card figures">
      ${figureMarkup('Contaminated files', summary.affected, 'error')}
      ${figureMarkup('Unread files', backlog.length, 'warning')}
      ${figureMarkup('Safe to move', safeToMove.length, 'good')}
      ${figureMarkup('Stories told again', similar.length)}
    </dl>
  </header>`;
}

/** To have checked nothing is no success. */
function chooseTone({ findings, files }: Audit): Tone {
  if (findings.some(isError)) return 'error';
  return findings.length > 0 || files.checked === 0 ? 'warning' : 'good';
}

function figureMarkup(label: string, count: number, tone?: Tone): Markup {
  return html`<div class="${count > 0 && tone}"><dt>${label}</dt><dd>${grouped(count)}</dd></div>`;
}
