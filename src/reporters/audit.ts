import type { Audit } from '../audit/audit.ts';
import { describeBacklog, describeHistory, listObstacles } from './audit-words.ts';
import type { Style } from './style.ts';
import { formatSpread } from './summary.ts';
import { table } from './table.ts';
import { formatTotals } from './terminal.ts';
import { grouped, percent } from './text.ts';

/** A list longer than a screen is better read in the HTML page. */
const MAX_ROWS = 30;

/** What `audit` prints for people. */
export function formatAudit(audit: Audit, style: Style): string {
  const { bold, dim, yellow } = style.colors;
  const section = (title: string, rows: string[][], align: string): string[] => {
    if (rows.length === 0) return [];
    const shown = style.verbose ? rows : rows.slice(0, MAX_ROWS);
    const rest =
      rows.length > shown.length ? [dim(`  and ${grouped(rows.length - shown.length)} more. ${style.seeAll}`)] : [];
    return [bold(title), ...table(shown, align), ...rest, ''];
  };
  const share = (count: number, of: number): string => `${grouped(count)} (${percent(count / of)})`;

  const folders = audit.folders.map(({ directory, read, collection, files, contaminated, valid }) => [
    directory,
    read ? 'read' : 'unread',
    grouped(files),
    share(contaminated, files),
    valid === undefined ? '-' : share(valid, files),
    collection ?? '-',
  ]);
  const months = audit.history.months.map(({ month, read, unread }) => [month, grouped(read), grouped(unread)]);
  const remark = describeHistory(audit.history);
  const safe = audit.backlog.filter((item) => item.safe).map(({ file, target }) => [file, `→ ${target}`]);
  const blocked = audit.backlog.filter((item) => !item.safe).map((item) => [item.file, listObstacles(item).join('; ')]);
  const similar = audit.similar.flatMap((group) =>
    group.map(({ file, title, score }) => [score === undefined ? 'keep' : score.toFixed(2), file, title]),
  );

  return [
    ...section(
      'Folders',
      [['Folder', 'Status', 'Files', 'Contaminated', 'Pass schema', 'Collection'], ...folders],
      'llrrrl',
    ),
    ...(months.length > 0 ? [bold('Files added'), ...table([['Month', 'Read', 'Unread'], ...months], 'lrr'), ''] : []),
    ...(remark ? [yellow(remark), ''] : []),
    ...formatSpread(audit.summary),
    ...section('Same story', similar, 'rll'),
    ...section('Not ready to move', blocked, 'll'),
    ...section('Safe to move', safe, 'll'),
    describeBacklog(audit),
    formatTotals(audit, style),
  ].join('\n');
}
