import type { Month } from '../../audit/history.ts';
import { grouped, percent } from '../text.ts';
import { type Content, html, type Markup } from './markup.ts';
import { tableMarkup } from './tables.ts';

/** The tallest bar leaves room above it for its number. */
const TALLEST = 0.88;

/** One file beside thousands must still show. */
const SHORTEST = 0.01;

/** The files added each month, as pairs of bars, and as a table for those who can't see them. */
export function chartMarkup(months: Month[]): Markup {
  const most = Math.max(...months.flatMap(({ read, unread }) => [read, unread]));
  const columns = months.map(
    ({ month, read, unread }, index) => html`<div>
      <div class="bars">${barMarkup('read', read, most)}${barMarkup('unread', unread, most)}</div>
      ${labelMarkup(month, index === 0)}
    </div>`,
  );
  const rows = months.map(({ month, read, unread }) => [month, grouped(read), grouped(unread)]);
  return html`<figure class="card">
      <figcaption><span class="key read">To folders that are read</span> <span class="key unread">To folders that nothing reads</span></figcaption>
      <div class="chart" role="img" aria-label="Files added by month. The table that follows has the numbers." tabindex="0">
        <div class="months">${columns}</div>
      </div>
    </figure>
    <details>
      <summary>Show as a table</summary>
      ${tableMarkup('Files added', ['Month', 'Read', 'Unread'], rows, 'lrr')}
    </details>`;
}

/** The month's name, and its year where that is new to the reader. */
function labelMarkup(month: string, isFirst: boolean): Markup {
  const name = new Date(month).toLocaleString('en', { month: 'short', timeZone: 'UTC' });
  return html`${name}${(isFirst || month.endsWith('-01')) && html`<br><b>${month.slice(0, 4)}</b>`}`;
}

function barMarkup(side: 'read' | 'unread', count: number, most: number): Content {
  if (count === 0) return undefined;
  const height = Math.max(SHORTEST, (TALLEST * count) / most);
  const top = percent(1 - height);
  return html`<svg class="${side}">
    <rect y="${top}" width="100%" height="${percent(height)}"/><text x="50%" y="${top}" dy="-5">${grouped(count)}</text>
  </svg>`;
}
