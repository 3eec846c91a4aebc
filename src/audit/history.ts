import { execFileSync } from 'node:child_process';
import path from 'node:path';

/** With fewer of its new files reaching it than this, a site has stopped getting them. */
const STOPPED_SHARE = 0.2;

/** The files that git saw added in one month. */
export interface Month {
  /** `2026-05`. */
  month: string;
  read: number;
  unread: number;
}

/** When files were added, and where. */
export interface History {
  /** Every month from the first addition to the last. */
  months: Month[];
  /** The months up to the present in which most new files went unread, if there are any. */
  drift?: { since: string; read: number; unread: number; stopped: boolean };
  /** Why there are no months. */
  unavailable?: 'no-history' | 'shallow-clone';
}

/** Counts the files added under `folders`. `sideOf` tells where a file went, or that it isn't content. */
export function readHistory(
  root: string,
  folders: string[],
  sideOf: (file: string) => 'read' | 'unread' | undefined,
): History {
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
    if (git('rev-parse', '--is-shallow-repository').trim() === 'true')
      return { months: [], unavailable: 'shallow-clone' };
    prefix = git('rev-parse', '--show-prefix').trim();
    const inRepository = folders.filter((folder) => !path.posix.join(prefix, folder).startsWith('..'));
    const flags = [
      '--diff-filter=A',
      '--no-renames',
      '--no-relative',
      '--no-show-signature',
      '--root',
      '--name-only',
      '-z',
    ];
    log = git('log', ...flags, '--format=%x01%as', '--', ...inRepository.map((folder) => folder || '.'));
  } catch {
    return { months: [], unavailable: 'no-history' };
  }

  const counts = new Map<string, Month>();
  for (const commit of log.split('\x01').slice(1)) {
    const [date = '', ...files] = commit.split(/\0\n?/).filter(Boolean);
    const month = date.slice(0, 7);
    for (const side of files.map((file) => sideOf(path.posix.relative(`/${prefix}`, `/${file}`)))) {
      if (!side) continue;
      const count = counts.get(month) ?? { month, read: 0, unread: 0 };
      count[side]++;
      counts.set(month, count);
    }
  }
  if (counts.size === 0) return { months: [], unavailable: 'no-history' };
  const months = withGaps(counts);
  return { months, drift: findDrift(months) };
}

function withGaps(counts: Map<string, Month>): Month[] {
  const known = [...counts.keys()].sort();
  const months: Month[] = [];
  for (
    const day = new Date(`${known[0]}-01`);
    day <= new Date(`${known.at(-1)}-01`);
    day.setUTCMonth(day.getUTCMonth() + 1)
  ) {
    const month = day.toISOString().slice(0, 7);
    months.push(counts.get(month) ?? { month, read: 0, unread: 0 });
  }
  return months;
}

function findDrift(months: Month[]): History['drift'] {
  const active = months.filter(({ read, unread }) => read + unread > 0);
  const drifting = active.slice(active.findLastIndex(({ read, unread }) => read >= unread) + 1);
  if (!drifting[0]) return undefined;
  const read = drifting.reduce((sum, month) => sum + month.read, 0);
  const unread = drifting.reduce((sum, month) => sum + month.unread, 0);
  return { since: drifting[0].month, read, unread, stopped: read < STOPPED_SHARE * (read + unread) };
}
