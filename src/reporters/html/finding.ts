import type { Finding } from '../../core/finding.ts';
import { type HtmlPart, html, type Markup, sentence } from './markup.ts';

/** As much of a finding as a list shows under its file's name. */
export type ShownFinding = Pick<
  Finding,
  'rule' | 'severity' | 'message' | 'text' | 'context' | 'field' | 'line' | 'column'
>;

/** A path with its folder subdued, since the name is what tells neighbours apart. */
export function renderPath(file: string): Markup {
  const name = file.lastIndexOf('/') + 1;
  return html`<span class="path"><span class="folder">${file.slice(0, name)}</span>${file.slice(name)}</span>`;
}

/** Where in its file a finding is. */
export function formatPlace({ field, line, column }: ShownFinding): string {
  return field ?? `${line}:${column}`;
}

/**
 * A finding as a list item: its place, its line with the word marked, and what is wrong. `languageTag` is its file's,
 * and chooses the font and a screen reader's voice.
 */
export function renderFinding(finding: ShownFinding, languageTag = '', place: HtmlPart = formatPlace(finding)): Markup {
  const { severity, rule, message, context, text } = finding;
  const excerpt = html`<p class="excerpt" lang="${languageTag}" dir="auto">${context?.before}<mark>${text}</mark>${context?.after}</p>`;
  return html`<li class="finding ${severity}">
    <span class="place">${place}</span>
    <div>
      ${(context || text) && excerpt}
      <p class="message"><b class="severity">${severity}</b> ${sentence(message)} <span class="rule">${rule}</span></p>
    </div>
  </li>`;
}
