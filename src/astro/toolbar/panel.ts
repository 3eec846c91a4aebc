import { groupBy } from '../../platform/order.ts';
import { formatPlace, renderFinding, renderPath, type ShownFinding } from '../../reporters/html/finding.ts';
import { type HtmlPart, html, type Markup, sentence } from '../../reporters/html/markup.ts';
import { counted, grouped } from '../../reporters/text.ts';
import { describeTotals, describeUnread } from '../../reporters/totals.ts';
import { type FileState, TOOLBAR_APP, type ToolbarState } from './protocol.ts';

/** Vite's dev server opens the file that this is asked for. */
const EDITOR_ENDPOINT = '/__open-in-editor';

/** The key of the group of unread folders. Every other group goes by its file, and no file's name ends in a slash. */
export const UNREAD_KEY = 'unread/';

/** The panel before the server's first answer. Its parts stay, so that a screen reader announces changes in them. */
export const EMPTY_PANEL = html`<header><h1>${TOOLBAR_APP.name}</h1><p role="status"></p></header>
  <div class="problem" role="alert"></div>
  <div class="view" tabindex="-1"><p class="verdict">Checking the content…</p></div>
  <footer></footer>`;

/** What each part of the panel holds in a state, by its selector. */
export function renderParts(state: ToolbarState, isUnreadOpen: boolean): Record<string, Markup> {
  const { errors, warnings, coverage, problem } = state;
  const limits = 'Only builds look for duplicates and read whole pages.';
  return {
    '[role=status]': renderTags(state),
    '.problem': html`${problem && renderProblem(problem, errors + warnings > 0)}`,
    '.view': renderView(state, isUnreadOpen),
    footer: html`${!problem && `${describeTotals(coverage)} ${limits}`}`,
  };
}

function renderTags({ errors, warnings }: Pick<FileState, 'errors' | 'warnings'>): Markup {
  return html`${errors > 0 && html`<span class="tag error">${counted(errors, 'error')}</span> `}${
    warnings > 0 && html`<span class="tag warning">${counted(warnings, 'warning')}</span>`
  }`;
}

function renderProblem(problem: string, isStale: boolean): Markup {
  return html`<div class="notice error">
    <p><b>The check could not run.</b> ${isStale && 'What follows is from the one before.'}</p>
    <p>${sentence(problem)}</p>
  </div>`;
}

function renderView(state: ToolbarState, isUnreadOpen: boolean): Markup {
  const { errors, warnings, problem, page, files, moreFiles, unread } = state;
  const isClean = errors + warnings === 0;
  const rest = [
    ...(unread.length > 0 ? [renderUnread(state, isUnreadOpen)] : []),
    ...files.map((file) => renderFile(state, file)),
  ];
  return html`${isClean ? !problem && renderVerdict(state) : page && html`<h2>This page</h2>${renderPage(state, page)}`}
    ${rest.length > 0 && html`<h2>${page && !isClean ? 'Elsewhere on the site' : 'On the site'}</h2>${rest}`}
    ${moreFiles > 0 && renderMoreButton(moreFiles, '')}`;
}

function renderVerdict(state: ToolbarState): Markup {
  if (state.coverage.files.checked === 0) return html`<p class="verdict">There is no content to check.</p>`;
  return html`<p class="verdict good">${describeClean(state)}</p>`;
}

function describeClean({ coverage }: ToolbarState): string {
  return coverage.suppressed.baseline > 0 ? 'No new findings' : 'No findings';
}

function renderPage(state: ToolbarState, page: NonNullable<ToolbarState['page']>): Markup {
  if (page.errors + page.warnings > 0) return renderFile(state, page);
  const tag = html`<span class="tag ${!page.isSkipped && 'good'}">${page.isSkipped ? 'Not checked' : describeClean(state)}</span>`;
  return html`<p class="row">${renderPath(page.file)} ${tag}</p>`;
}

function renderFile({ root }: ToolbarState, state: FileState): Markup {
  const { file, errors, warnings, languageTag, findings } = state;
  const byText = groupBy(findings ?? [], quoteFinding);
  const renderPlace = (finding: ShownFinding): HtmlPart => {
    // A finding in a `field` has no file to open.
    const link = finding.field ?? renderEditorLink(root, `${file}:${formatPlace(finding)}`, formatPlace(finding));
    // An edit above a finding can change its line, so it is known by its text if no other has the same.
    const text = quoteFinding(finding);
    return byText.get(text)?.length === 1
      ? html`<span data-key="${encodeKey(`${file} ${text}`)}">${link}</span>`
      : link;
  };
  const unlisted = findings ? errors + warnings - findings.length : 0;
  const body = html`<ul>${findings?.map((finding) => renderFinding(finding, languageTag, renderPlace(finding)))}</ul>
    ${unlisted > 0 && html`<p class="omitted">And ${grouped(unlisted)} more, which appear as these are fixed.</p>`}`;
  return renderGroup(file, html`${renderPath(file)} ${renderTags(state)}`, body, findings !== undefined);
}

function quoteFinding({ rule, context, text }: ShownFinding): string {
  return [rule, context?.before, text, context?.after].join();
}

function renderUnread({ root, unread, unreadSeverity }: ToolbarState, isOpen: boolean): Markup {
  const total = unread.reduce((sum, { files }) => sum + files, 0);
  const folders = unread.map((folder) => {
    const { directory, files, suggestion, names } = folder;
    const remarks = [counted(files, 'file'), ...describeUnread(folder)].join('; ');
    const links = names.map(
      (file) => html`<li class="path">${renderEditorLink(root, file, file.replace(`${directory}/`, ''))}</li>`,
    );
    return html`<li class="unread">
      <span class="path">${directory || '.'}</span>
      <p class="message">${remarks}. ${suggestion && html`Did you mean <code>${suggestion}</code>?`}</p>
      <ul>${links}</ul>
      ${files > names.length && renderMoreButton(files - names.length, directory)}
    </li>`;
  });
  const heading = html`<span>Read by no loader</span> <span class="tag ${unreadSeverity}">${counted(total, 'file')}</span>`;
  return renderGroup(UNREAD_KEY, heading, html`<ul>${folders}</ul>`, isOpen);
}

function renderGroup(key: string, heading: Markup, body: Markup, isOpen: boolean): Markup {
  return html`<details data-key="${encodeKey(key)}" ${isOpen && 'open'}>
    <summary class="row" data-key="summary ${encodeKey(key)}">${heading}</summary>
    ${body}
  </details>`;
}

/** A key has to come back from its attribute as it was, and `html` would spell out a control character in a name. */
function encodeKey(key: string): string {
  return encodeURIComponent(key.toWellFormed());
}

/** `target` is a file, with or without `:line:column`. */
function renderEditorLink(root: string, target: string, label: string): Markup {
  const address = `${EDITOR_ENDPOINT}?${new URLSearchParams({ file: `${root}/${target}` })}`;
  return html`<a href="${address}" data-key="link ${target}" aria-label="Open ${target} in the editor" title="Open in the editor">${label}</a>`;
}

function renderMoreButton(count: number, list: string): Markup {
  return html`<button type="button" data-key="more ${list}">Show more (${counted(count, 'file')} left)</button>`;
}
