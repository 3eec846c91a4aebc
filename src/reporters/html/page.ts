import { createHash } from 'node:crypto';
import type { Audit } from '../../audit/audit.ts';
import { describeFindings } from '../totals.ts';
import { SCRIPT, STYLES } from './assets.inline.ts';
import { headlineMarkup } from './headline.ts';
import { buildLists, packLists } from './lists.ts';
import { html, type Markup } from './markup.ts';
import { buildSections, type Section } from './sections.ts';

/** An audit as one self-contained page. It can be read as it stands; its script adds filters and further pages. */
export function formatAuditPage(audit: Audit): string {
  const lists = buildLists(audit);
  const sections = buildSections(audit, lists);
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${{ source: securityPolicy() }}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>Content audit: ${describeFindings(audit.findings, audit.unlisted)}</title>
  <link rel="icon" href="data:,">
  <style>${{ source: STYLES }}</style>
</head>
<body>
  <nav aria-label="Sections">
    <div><a href="#top">Content audit</a>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</div>
  </nav>
  <main>
    ${headlineMarkup(audit)}
    <noscript><p class="notice warning">Without JavaScript, each list shows only its first page.</p></noscript>
    ${sections.map(sectionMarkup)}
  </main>
  <script type="application/gzip" id="lists">${packLists(lists)}</script>
  <script type="module">${{ source: SCRIPT }}</script>
</body>
</html>`.source;
}

function sectionMarkup({ id, title, lead, body }: Section): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    <p class="lead">${lead}</p>
    ${body}
  </section>`;
}

/** Lets the page use its own script and styles, and nothing else: no network, and no markup from an article. */
function securityPolicy(): string {
  const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLES)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
