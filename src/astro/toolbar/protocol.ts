import type { Report, UnreadFolder } from '../../core/report.ts';
import type { ShownFinding } from '../../reporters/html/finding.ts';

/** The app, as Astro's toolbar lists it. */
export const TOOLBAR_APP = {
  id: 'astro-content-gate',
  name: 'Content gate',
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" aria-hidden="true"><path d="M2 4c5 2 15 2 20 0M4 10h16M7 6v15M17 6v15M12 6v4"/></svg>',
};

/** The server says this after every check. Each tab shows a page of its own, so each then asks for its own state. */
export const CHECKED_EVENT = 'astro-content-gate:checked';

/** The app sends a `ToolbarRequest`. */
export const REQUEST_EVENT = 'astro-content-gate:request';

/** The server answers with a `ToolbarState`, which reaches every tab. */
export const STATE_EVENT = 'astro-content-gate:state';

/** How many files a list starts with, and grows by. A large site's findings are too many to send on each save. */
export const FILES_AT_ONCE = 50;

/** The page that a tab shows. */
export interface PageInView {
  /** The path of its address. */
  path: string;
  /** The text of each `h1`. The first may be the site's name. */
  headings: string[];
}

/** What a tab wants to show. */
export interface ToolbarRequest {
  /** The answer repeats this, so that the tab knows it from other tabs' and from late ones. */
  id: number;
  page: PageInView;
  /** The files that the tab has open (`true`) or folded shut (`false`). */
  toggled: Record<string, boolean>;
  /** The most files to send in each list. */
  limit: number;
}

/** A file, with the counts of all its findings. */
export interface FileState {
  file: string;
  errors: number;
  warnings: number;
  languageTag?: string;
  /** Absent while the file is folded shut. A file with a great many lists only the first. */
  findings?: ShownFinding[];
}

/** What the toolbar shows. */
export interface ToolbarState {
  requestId: number;
  /** The absolute path that files' paths start from, for opening them in an editor. */
  root: string;
  /** What was checked, skipped and suppressed. It has no findings. */
  coverage: Report;
  /** The counts of all findings, `unread-file` included. */
  errors: number;
  warnings: number;
  /** The file that the page in view is made from, where that is known. */
  page?: FileState & { isSkipped: boolean };
  /** The other files with findings, by name, so that fixing one moves none. */
  files: FileState[];
  /** How many more of those there are. */
  moreFiles: number;
  /** Each unread folder, with the names of its first files. */
  unread: (UnreadFolder & { names: string[] })[];
  /** The worst that an unread file counts as. Absent if the baseline holds them all. */
  unreadSeverity?: 'error' | 'warning';
  /** Why the last check couldn't run, such as a mistake in the config file. The rest is then from the one before it. */
  problem?: string;
}
