import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Audit } from '../../audit/audit.ts';
import type { Finding } from '../../core/finding.ts';
import { isError } from '../../core/finding.ts';
import { printable } from '../text.ts';
import type { Filed, Lists } from './listings.ts';

/** What the page lists. The files that are safe to move come first, since they can be dealt with at once. */
export function buildLists({ folders, findings, backlog, similar }: Audit): Lists {
  const directories = new Set(folders.map(({ directory }) => directory));
  const filed = <Item extends { file: string }>(item: Item): Filed<Item> => ({
    ...item,
    folder: nearestFolder(item.file, directories),
  });
  return {
    findings: findings.toSorted((a, b) => rankFinding(a) - rankFinding(b)).map(filed),
    backlog: backlog.toSorted((a, b) => Number(b.safe) - Number(a.safe)).map(filed),
    similar,
  };
}

/** Errors lead. Unread files come last whatever their level, since they have a list of their own. */
function rankFinding(finding: Finding): number {
  if (finding.rule === 'unread-file') return 2;
  return isError(finding) ? 0 : 1;
}

function nearestFolder(file: string, directories: Set<string>): string {
  for (let end = file.lastIndexOf('/'); end > 0; end = file.lastIndexOf('/', end - 1)) {
    if (directories.has(file.slice(0, end))) return file.slice(0, end);
  }
  return path.posix.dirname(file);
}

/**
 * The lists as gzipped JSON in base 64. Findings repeat their neighbours' paths, messages and lines, so they shrink
 * severalfold, and base 64 can't end the element that holds it. Text is as it is shown, so a search finds what is seen.
 */
export function packLists(lists: Lists): string {
  const json = JSON.stringify(lists, (_key, value: unknown) => (typeof value === 'string' ? printable(value) : value));
  return gzipSync(json).toString('base64');
}
