import { execFileSync } from 'node:child_process';
import path from 'node:path';
import type { Inventory } from '../core/inventory.ts';
import { groupBy } from '../platform/order.ts';
import type { FileHealth } from './folders.ts';

/** Lists the paths that each commit added, whatever the user's git config says. A move counts as an addition. */
const LOG_ADDITIONS = 'log --diff-filter=A --no-renames --no-relative --no-show-signature --root --name-only -z';

/** How many of today's files were added in one month. */
export interface Month {
  /** `2026-05`. */
  month: string;
  read: number;
  unread: number;
}

/** When today's files were added. Each counts once, so the months add up to the audit's other counts. */
export interface History {
  /** Every month from the first addition to the last. */
  months: Month[];
  /** The months up to the present in which no new file reached the site (`stopped`), or else in which most didn't. */
  drift?: { since: string; read: number; unread: number; stopped: boolean };
  /** Why there are no months. */
  unavailable?: 'no-history' | 'shallow-clone';
}

/** Gives each file the month in which git saw it added, and counts them by month. */
export function traceHistory(
  undated: FileHealth[],
  { layout, targetFolders, copies }: Inventory,
): { files: FileHealth[]; history: History } {
  const folders = new Set([...undated.map(({ directory }) => directory), ...targetFolders.values()]);
  const additions = readAdditions(layout.root, [...folders]);
  if (typeof additions === 'string') return { files: undated, history: { months: [], unavailable: additions } };

  // Where a script copies articles into a git-ignored folder, git knows only the originals.
  const originals = new Map([...copies].map(([original, copy]) => [copy, original]));
  const findMonth = (file = ''): string | undefined => additions.get(file.normalize());
  const files = undated.map((each) => ({
    ...each,
    added: findMonth(each.file) ?? findMonth(originals.get(each.file)),
  }));
  const months = countByMonth(files);
  const history: History =
    months.length > 0 ? { months, drift: findDrift(months) } : { months, unavailable: 'no-history' };
  return { files, history };
}

/** The month in which each path under `folders` was last added, or why git can't tell. */
function readAdditions(root: string, folders: string[]): Map<string, string> | Required<History>['unavailable'] {
  const git = (...args: string[]): string =>
    execFileSync('git', ['--literal-pathspecs', ...args], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: 'pipe',
    });

  let prefix: string;
  let log: string;
  try {
    // A shallow clone shows every older file as added by its first commit.
    if (git('rev-parse', '--is-shallow-repository').trim() === 'true') return 'shallow-clone';
    prefix = git('rev-parse', '--show-prefix').trim();
    const inRepository = folders.filter((folder) => !path.posix.join(prefix, folder).startsWith('..'));
    const paths = inRepository.map((folder) => folder || '.');
    log = git(...LOG_ADDITIONS.split(' '), '--reverse', '--format=%x01%as', '--', ...paths);
  } catch {
    return 'no-history';
  }

  const additions = new Map<string, string>();
  for (const commit of log.split('\x01').slice(1)) {
    const [date = '', ...files] = commit.split(/\0\n?/).filter(Boolean);
    for (const file of files)
      additions.set(path.posix.relative(`/${prefix}`, `/${file}`).normalize(), date.slice(0, 7));
  }
  return additions;
}

function countByMonth(files: FileHealth[]): Month[] {
  const byMonth = groupBy(files, ({ added }) => added);
  const known = [...byMonth.keys()].filter(Boolean).sort();
  if (known.length === 0) return [];
  const months: Month[] = [];
  const last = new Date(`${known.at(-1)}-01`);
  for (const day = new Date(`${known[0]}-01`); day <= last; day.setUTCMonth(day.getUTCMonth() + 1)) {
    const month = day.toISOString().slice(0, 7);
    const added = byMonth.get(month) ?? [];
    const read = added.filter((file) => file.read).length;
    months.push({ month, read, unread: added.length - read });
  }
  return months;
}

function findDrift(months: Month[]): History['drift'] {
  const active = months.filter(({ read, unread }) => read + unread > 0);
  const stopped = active.at(-1)?.read === 0;
  const lastGood = active.findLastIndex(({ read, unread }) => (stopped ? read > 0 : read >= unread));
  const drifting = active.slice(lastGood + 1);
  if (!drifting[0]) return undefined;
  const sum = (side: 'read' | 'unread'): number => drifting.reduce((total, month) => total + month[side], 0);
  return { since: drifting[0].month, read: sum('read'), unread: sum('unread'), stopped };
}
