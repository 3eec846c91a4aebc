import type { SimilarGroup, Similarity } from '../checks/similar/index.ts';
import type { Report } from '../core/report.ts';
import { type Style, shorten } from './style.ts';
import { table } from './table.ts';
import { formatFindings, formatTotals } from './terminal.ts';
import { counted, grouped, printable, printablePath } from './text.ts';

/** A few screens. The closest groups come first, so those that are left out matter least. */
const MAX_GROUPS = 30;
const MAX_MEMBERS = 10;

/** What `similar` prints: the groups, what other thresholds would flag, and the totals. */
export function formatSimilar(
  report: Report,
  similarity: Omit<Similarity, 'problems' | 'withoutText'>,
  style: Style,
): string {
  const { groups, embedder, threshold, thresholds, agentNotes } = similarity;
  const rows = thresholds.map((each) => [
    String(each.threshold),
    grouped(each.flagged),
    each.threshold === threshold ? '← in use' : '',
  ]);
  return [
    ...formatFindings(
      report.findings.filter(({ rule }) => rule !== 'similar'),
      style,
    ),
    ...formatGroups(groups, style),
    ...table([['Threshold', 'Flagged'], ...rows], 'lrl'),
    '',
    `Compared by ${printable(embedder)}: ${counted(groups.length, 'group')} of similar articles.`,
    formatTotals(report, style),
    ...(agentNotes > 0 ? [`Left out ${counted(agentNotes, 'file')} of instructions for coding agents.`] : []),
  ].join('\n');
}

/** Groups as lines, each group ending in a blank one. */
export function formatGroups(groups: SimilarGroup[], style: Style): string[] {
  const { shown } = shorten(groups, MAX_GROUPS, style);
  const hidden = groups.length - shown.length;
  const rest = hidden > 0 ? [style.colors.dim(`Left out ${counted(hidden, 'group')}. ${style.seeAll}`), ''] : [];
  return [...shown.flatMap((group) => formatGroup(group, style)), ...rest];
}

function formatGroup(group: SimilarGroup, style: Style): string[] {
  const { colors } = style;
  const { shown, rest } = shorten(group, MAX_MEMBERS, style);
  const lines = shown.flatMap(({ file, title, score, nearest }) => {
    const label = score === undefined ? colors.green('keep') : colors.yellow(score.toFixed(2));
    const beside = nearest === undefined || nearest === group[0]?.file ? '' : `  nearest to ${printable(nearest)}`;
    return [
      `${label}  ${colors.bold(printable(title))}`,
      `      ${printablePath(file)}${beside && colors.dim(beside)}`,
    ];
  });
  return [...lines, ...rest, ''];
}
