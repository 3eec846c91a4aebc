import { compareArticles } from '../../checks/duplicates/index.ts';
import { mergeOptions, readConfig } from '../../pipeline/config.ts';
import { relativePath } from '../../platform/paths.ts';
import { startProgress } from '../../reporters/progress.ts';
import { formatReport } from '../../reporters/terminal.ts';
import { counted } from '../../reporters/text.ts';
import { listArticles } from '../articles.ts';
import { type Command, STRICT } from '../command.ts';
import { printReport } from '../output.ts';
import { resolveArgument } from '../paths.ts';

/** `duplicates`: copies and reused passages, without Astro. */
export const command: Command = {
  arguments: '<paths…>',
  description:
    'Finds copies, articles contained in others, and reused passages. All the paths are compared with each other.',
  example: 'astro-content-gate duplicates src/content/blog content/blog',
  flags: { strict: STRICT },

  run(invocation) {
    const { positionals, root, style } = invocation;
    const { articles, reportOf } = listArticles(
      positionals,
      root,
      mergeOptions(readConfig(root), invocation.overrides),
    );
    const named = new Set(positionals.map((written) => relativePath(process.cwd(), resolveArgument(written).absolute)));

    const progress = startProgress('Comparing', articles.length);
    const { findings, drafts, editions } = compareArticles(
      articles.map((article) => ({ ...article, below: pathBelow(named, article.file) })),
      progress.tick,
    );
    progress.stop();

    const report = { ...reportOf(findings), drafts, editions };
    report.files.checked -= drafts;
    report.files.skipped += drafts;
    const notes = [
      ...(drafts > 0 ? [`Left out ${counted(drafts, 'draft')}.`] : []),
      ...(editions > 1 ? [`${editions} locales or versions were each compared on their own.`] : []),
    ];
    return printReport(report, invocation, { formatText: () => [formatReport(report, style), ...notes].join('\n') });
  },
};

/**
 * A file's path below the nearest folder that was named. A list of files comes from a glob or a hook, and stays whole.
 */
function pathBelow(named: Set<string>, file: string): string {
  const parts = file.split('/');
  const nearest = parts.findLastIndex((_, depth) => named.has(parts.slice(0, depth).join('/')));
  return parts.slice(Math.max(0, nearest)).join('/');
}
