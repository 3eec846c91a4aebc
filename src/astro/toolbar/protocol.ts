import type { Report } from '../../core/report.ts';

/** The app, as Astro's toolbar lists it. */
export const TOOLBAR_APP = {
  id: 'astro-content-gate',
  name: 'Content gate',
  icon: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" aria-hidden="true"><path d="M2 4c5 2 15 2 20 0M4 10h16M7 6v15M17 6v15M12 6v4"/></svg>',
};

/** The app asks for the state when it starts. */
export const REQUEST_EVENT = 'astro-content-gate:request';

/** The server sends a `ToolbarState` when asked, and after every check. */
export const STATE_EVENT = 'astro-content-gate:state';

/** What the toolbar shows. */
export interface ToolbarState {
  /** The absolute path that the report's paths start from, for opening them in an editor. */
  root: string;
  /** Its findings are the first few hundred, errors first, and leave out `unread-file`, which `unread` covers. */
  report: Report;
  /** The counts of all findings, `unread-file` included. */
  errors: number;
  warnings: number;
  /** The worst that an unread file counts as. Absent if the baseline holds them all. */
  unreadSeverity?: 'error' | 'warning';
  /** How many findings were left out for length. */
  omitted: number;
  /** Why the last check couldn't run, such as a mistake in the config file. The report is then the one before it. */
  problem?: string;
}
