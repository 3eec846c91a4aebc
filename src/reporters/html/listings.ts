import type { BacklogItem } from '../../audit/backlog.ts';
import type { SimilarGroup, SimilarMember } from '../../checks/similar/index.ts';
import type { Finding } from '../../core/finding.ts';
import { listObstacles } from '../audit-words.ts';
import { byFile, findingMarkup, pathMarkup } from './finding.ts';
import { filterLink, type Listing } from './listing.ts';
import { html, type Markup } from './markup.ts';

/** An item, with the row of the folder table that its file counts in. */
export type Filed<Item> = Item & { folder: string };

/** The items of the page's listings. */
export interface Lists {
  findings: Filed<Finding>[];
  backlog: Filed<BacklogItem>[];
  similar: SimilarGroup[];
}

/** The findings, in context. They end the page, so a page of them can run for a few screens. */
export const FINDINGS: Listing<Filed<Finding>> = {
  id: 'findings',
  noun: 'finding',
  pageSize: 50,
  placeholder: 'Text, file, or "exact word"',
  facets: { rule: ({ rule }) => rule, severity: ({ severity }) => severity, folder: ({ folder }) => folder },
  textsOf: ({ file, text, context, message, suggestion }) => [
    file,
    context ? context.before + text + context.after : text,
    message,
    suggestion,
  ],
  wordOf: ({ text }) => text,
  render: (findings) =>
    byFile(findings).map(
      ([file, own]) => html`<article class="card">
        <h3>${pathMarkup(file)}</h3>
        <ul>${own.map((finding) => findingMarkup(finding))}</ul>
      </article>`,
    ),
};

/** The unread files. A page is about one screen, so that what follows stays in reach. */
export const BACKLOG: Listing<Filed<BacklogItem>> = {
  id: 'unread',
  noun: 'unread file',
  pageSize: 15,
  placeholder: 'File or obstacle',
  facets: { status: describeStatus, folder: ({ folder }) => folder },
  textsOf: (item) => [item.file, ...listObstacles(item)],
  render: (items) => html`<ul class="card">${items.map(backlogMarkup)}</ul>`,
};

/** The groups of articles that tell one story, also about a screen to a page. */
export const SIMILAR: Listing<SimilarGroup> = {
  id: 'similar',
  noun: 'group',
  pageSize: 5,
  placeholder: 'Title or file',
  facets: {},
  textsOf: (group) => group.flatMap(({ file, title }) => [file, title]),
  render: (groups) => groups.map((group) => html`<ul class="card group">${group.map(memberMarkup)}</ul>`),
};

function describeStatus({ safe, publishedAs }: BacklogItem): string {
  if (safe) return 'safe to move';
  return publishedAs ? 'already published' : 'not ready';
}

function backlogMarkup(item: Filed<BacklogItem>): Markup {
  const { file, folder, safe, target, errors, publishedAs } = item;
  const detail = safe ? html`→ <span class="path">${target}</span>` : listObstacles(item).join('; ');
  const link = errors > 0 && filterLink(FINDINGS, { search: file, folder, severity: 'error' }, 'Show errors');
  return html`<li class="orphan">
    <span class="tag ${safe ? 'good' : !publishedAs && 'warning'}">${describeStatus(item)}</span>
    ${pathMarkup(file)}
    <span class="detail">${detail} ${link}</span>
  </li>`;
}

function memberMarkup({ file, title, score }: SimilarMember): Markup {
  return html`<li class="member">
    <span class="tag ${score === undefined && 'good'}">${score?.toFixed(2) ?? 'keep'}</span>
    <div><p lang="ja">${title}</p>${pathMarkup(file)}</div>
  </li>`;
}
