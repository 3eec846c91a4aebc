import type { Finding } from '../../core/finding.ts';
import { groupBy } from '../../platform/order.ts';
import { type Content, html, type Markup, sentence } from './markup.ts';

/** The findings of each file, with the files in the order in which they first appear. */
export function byFile(findings: Finding[]): [file: string, findings: Finding[]][] {
  return [...groupBy(findings, ({ file }) => file)];
}

/** A path with its folder subdued, since the name is what tells neighbours apart. */
export function pathMarkup(file: string): Markup {
  const name = file.lastIndexOf('/') + 1;
  return html`<span class="path"><span class="folder">${file.slice(0, name)}</span>${file.slice(name)}</span>`;
}

/** Where in its file a finding is. */
export function formatPlace({ field, line, column }: Finding): string {
  return field ?? `${line}:${column}`;
}

/** A finding as a list item: its place, its line with the word marked, and what is wrong. */
export function findingMarkup(finding: Finding, place: Content = formatPlace(finding)): Markup {
  const { severity, rule, message } = finding;
  return html`<li class="finding ${severity}">
    <span class="place">${place}</span>
    <div>
      ${excerptMarkup(finding)}
      <p class="message"><b class="severity">${severity}</b> ${sentence(message)} <span class="rule">${rule}</span></p>
    </div>
  </li>`;
}

function excerptMarkup({ context, text }: Finding): Content {
  if (!context && !text) return undefined;
  return html`<p class="excerpt" lang="ja">${context?.before}<mark>${text}</mark>${context?.after}</p>`;
}
