import type { Audit } from '../../audit/audit.ts';
import { describeBacklog, describeHistory } from '../audit-words.ts';
import { chartMarkup } from './chart.ts';
import { type Listing, listingMarkup } from './listing.ts';
import { BACKLOG, FINDINGS, type Lists, SIMILAR } from './listings.ts';
import { type Content, html, sentence } from './markup.ts';
import { foldersTable, scriptsTable, wordsTable } from './tables.ts';

/** A part of the page, and an entry in its menu. */
export interface Section {
  id: string;
  title: string;
  /** What it shows, or why it shows nothing. */
  lead: Content;
  body: Content;
}

/** The page's sections, from the whole site down to single words. */
export function buildSections(audit: Audit, lists: Lists): Section[] {
  const { folders, history, summary } = audit;
  return [
    {
      id: 'folders',
      title: 'Folders',
      lead: 'A file is contaminated if the language rules find an error in it. An unread file is tried against the schema of the collection that it was probably meant for.',
      body: folders.length > 0 && foldersTable(folders),
    },
    {
      id: 'history',
      title: 'Files added',
      lead: history.unavailable ? sentence(describeHistory(history)) : 'New files by month, from the git history.',
      body: history.months.length > 0 && chartMarkup(history.months),
    },
    {
      id: 'words',
      title: 'Foreign words',
      lead:
        summary.scripts.length > 0
          ? 'A word that keeps coming back may be in a template or a prompt. Choose one to see it in context.'
          : 'No foreign word or script is an error.',
      body:
        summary.scripts.length > 0 &&
        html`<div class="columns">${scriptsTable(summary.scripts)}${summary.words.length > 0 && wordsTable(summary.words)}</div>`,
    },
    listed(BACKLOG, lists.backlog, 'Unread files', describeBacklog(audit)),
    listed(
      SIMILAR,
      lists.similar,
      'Same story',
      lists.similar.length > 0
        ? 'Each group has one article to keep. The others show how similar they are to their nearest, from 0 to 1.'
        : 'No two articles were found to tell the same story.',
    ),
    listed(
      FINDINGS,
      lists.findings,
      'Findings',
      lists.findings.length > 0
        ? 'Errors come first. These cover unread files too, and no baseline hides any.'
        : 'There are no findings.',
    ),
  ];
}

function listed<Item>(listing: Listing<Item>, items: Item[], title: string, lead: string): Section {
  return { id: listing.id, title, lead, body: items.length > 0 && listingMarkup(listing, items) };
}
