import type { Finding } from '../../core/finding.ts';
import { byPlace, isError } from '../../core/finding.ts';
import type { UnreadFolder } from '../../core/report.ts';
import { byFile, findingMarkup, formatPlace, pathMarkup } from '../../reporters/html/finding.ts';
import { type Content, html, type Markup, sentence } from '../../reporters/html/markup.ts';
import { counted, grouped, printable } from '../../reporters/text.ts';
import { describeTotals, describeUnread } from '../../reporters/totals.ts';
import { editorAddress } from './editor.ts';
import { TOOLBAR_APP, type ToolbarState } from './protocol.ts';

/** A part of the panel that folds shut. */
interface Group {
  key: string;
  heading: Content;
  items: Markup[];
}

/** The panel before the server's first answer. */
export const WAITING = html`<header><h1>${TOOLBAR_APP.name}</h1></header><p class="verdict">Checking the content…</p>`;

/** The panel for a state. `folded` has the keys of the groups that the reader has shut. */
export function panelMarkup(state: ToolbarState, folded: string[]): Markup {
  const { root, report, errors, warnings, omitted, problem } = state;
  const groups = [
    ...(report.unread.length > 0 ? [unreadGroup(state)] : []),
    ...byFile(report.findings).map(([file, findings]) => fileGroup(root, file, findings)),
  ];
  const isClean = errors + warnings === 0 && !problem;
  const rest = `And ${grouped(omitted)} more. Run \`astro-content-gate check --verbose\` to see them all.`;
  return html`<header>
      <h1>${TOOLBAR_APP.name}</h1>
      <p role="status">${tagsMarkup(errors, warnings)}</p>
    </header>
    ${problem && problemMarkup(problem, groups.length > 0)}
    <div class="view">
      ${isClean && cleanMarkup(state)}
      ${groups.map((group) => groupMarkup(group, folded))}
      ${omitted > 0 && html`<p class="omitted">${sentence(rest)}</p>`}
    </div>
    ${!problem && html`<footer>${describeTotals(report)} Only builds look for duplicates.</footer>`}`;
}

function tagsMarkup(errors: number, warnings: number): Content {
  return [
    errors > 0 && html`<span class="tag error">${counted(errors, 'error')}</span> `,
    warnings > 0 && html`<span class="tag warning">${counted(warnings, 'warning')}</span>`,
  ];
}

function problemMarkup(problem: string, isStale: boolean): Markup {
  return html`<div class="notice error" role="alert">
    <p><b>The check could not run.</b> ${isStale && 'What follows is from the one before.'}</p>
    <p>${sentence(problem)}</p>
  </div>`;
}

function cleanMarkup({ report }: ToolbarState): Markup {
  if (report.files.checked === 0) return html`<p class="verdict">There is no Japanese content to check.</p>`;
  return html`<p class="verdict good">${report.suppressed.baseline > 0 ? 'No new findings' : 'No findings'}</p>`;
}

function groupMarkup({ key, heading, items }: Group, folded: string[]): Markup {
  return html`<details data-key="${key}" ${!folded.includes(printable(key)) && 'open'}>
    <summary data-key="summary ${key}">${heading}</summary>
    <ul>${items}</ul>
  </details>`;
}

function fileGroup(root: string, file: string, findings: Finding[]): Group {
  const errors = findings.filter(isError).length;
  return {
    key: `file ${file}`,
    heading: html`${pathMarkup(file)} ${tagsMarkup(errors, findings.length - errors)}`,
    items: findings.toSorted(byPlace).map((finding) => findingMarkup(finding, linkMarkup(root, finding))),
  };
}

/** A finding in a `field` has no file to open. */
function linkMarkup(root: string, finding: Finding): Content {
  const place = formatPlace(finding);
  if (finding.field) return place;
  const name = `${finding.file}:${place}`;
  return html`<a href="${editorAddress(root, finding)}" data-key="link ${name}" aria-label="Open ${name} in the editor" title="Open in the editor">${place}</a>`;
}

function unreadGroup({ report, unreadSeverity }: ToolbarState): Group {
  const folders = report.unread;
  const files = folders.reduce((sum, folder) => sum + folder.files, 0);
  return {
    key: 'unread',
    heading: html`<b>Read by no loader</b> <span class="tag ${unreadSeverity}">${counted(files, 'file')}</span>`,
    items: folders.map(folderMarkup),
  };
}

function folderMarkup(folder: UnreadFolder): Markup {
  const { directory, files, suggestion } = folder;
  const remarks = [counted(files, 'file'), ...describeUnread(folder)];
  return html`<li class="unread">
    <span class="path">${directory || '.'}</span>
    <p class="message">${remarks.join('; ')}. ${suggestion && html`Did you mean <code>${suggestion}</code>?`}</p>
  </li>`;
}
