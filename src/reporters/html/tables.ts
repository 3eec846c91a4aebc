import type { FolderHealth } from '../../audit/folders.ts';
import type { Summary } from '../../pipeline/summary.ts';
import { grouped, percent } from '../text.ts';
import { filterLink } from './listing.ts';
import { FINDINGS } from './listings.ts';
import { type Content, html, type Markup } from './markup.ts';

/** A table whose first column names its rows. `align` has an `l` or an `r` for each column. */
export function tableMarkup(label: string, headings: string[], rows: Content[][], align: string): Markup {
  const sideOf = (column: number): string => (align[column] === 'r' ? 'right' : 'left');
  const head = headings.map((heading, column) => html`<th scope="col" class="${sideOf(column)}">${heading}</th>`);
  const body = rows.map(([name, ...rest]) => {
    const cells = rest.map((cell, index) => html`<td class="${sideOf(index + 1)}">${cell}</td>`);
    return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  return html`<div class="card scroller" role="group" aria-label="${label}" tabindex="0">
    <table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>
  </div>`;
}

/** Each folder's health. A contaminated folder links to its errors. */
export function foldersTable(folders: FolderHealth[]): Markup {
  const rows = folders.map(({ directory, read, collection, files, contaminated, valid }) => {
    const name = html`<span class="path">${directory || '.'}</span>`;
    return [
      contaminated > 0 ? filterLink(FINDINGS, { folder: directory || '.', severity: 'error' }, name) : name,
      read ? html`<span class="tag good">read</span>` : html`<span class="tag warning">unread</span>`,
      grouped(files),
      shareMarkup(contaminated, contaminated / files, 'error'),
      valid === undefined ? '–' : shareMarkup(valid, valid / files, 'good'),
      collection ?? '–',
    ];
  });
  const headings = ['Folder', 'Status', 'Files', 'Contaminated', 'Pass schema', 'Collection'];
  return tableMarkup('Folders', headings, rows, 'llrrrl');
}

/** The files that each script has got into. */
export function scriptsTable(scripts: Summary['scripts']): Markup {
  const rows = scripts.map(({ script, files, share }) => [script, shareMarkup(files, share, 'error')]);
  return tableMarkup('Scripts', ['Script', 'Files'], rows, 'lr');
}

/** The frequent words, each a link to the errors that it was counted from. */
export function wordsTable(words: Summary['words']): Markup {
  const rows = words.map(({ text, count, files, suggestion }) => [
    filterLink(FINDINGS, { search: `"${text}"`, severity: 'error' }, html`<span class="word" lang="ja">${text}</span>`),
    html`<span lang="ja">${suggestion}</span>`,
    grouped(count),
    grouped(files),
  ]);
  return tableMarkup('Frequent words', ['Word', 'Japanese', 'Times', 'Files'], rows, 'llrr');
}

/** The bar is SVG because the page's policy forbids `style` attributes. */
function shareMarkup(count: number, share: number, tone: 'error' | 'good'): Markup {
  return html`<span class="share ${tone}">
    ${grouped(count)} <small>${percent(share)}</small>
    <svg aria-hidden="true"><rect width="${percent(share)}" height="100%"/></svg>
  </span>`;
}
