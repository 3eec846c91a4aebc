import { byPlace } from '../../core/finding.ts';
import { addResult, type DocumentResult, emptyReport, IGNORED } from '../../core/report.ts';
import { readDocumentFile } from '../../document/file.ts';
import { isPage } from '../../document/format.ts';
import { checkDocument } from '../../pipeline/check-document.ts';
import { mergeOptions, readConfig } from '../../pipeline/config.ts';
import { checkPage } from '../../pipeline/pages/check-page.ts';
import { resolveSettings } from '../../pipeline/settings.ts';
import { Tally } from '../../pipeline/summary.ts';
import { mapInTurns } from '../../platform/turns.ts';
import { startProgress } from '../../reporters/progress.ts';
import { formatSummary } from '../../reporters/summary.ts';
import { type Command, STRICT } from '../command.ts';
import { printReport } from '../output.ts';
import { listFiles } from '../paths.ts';

const STDIN = '<stdin>';

/** `scan`: the rules about text, without Astro. */
export const command: Command = {
  arguments: '<paths…>',
  description:
    'Runs the rules about text on files or folders, built HTML included, or - for standard input. It needs no Astro.',
  example: 'astro-content-gate scan --summary src/content content',
  flags: {
    strict: STRICT,
    summary: { description: 'Print counts by folder and script, and the most frequent words.' },
  },

  async run(invocation) {
    const { positionals, root, flags, format, style } = invocation;
    const options = mergeOptions(readConfig(root), invocation.overrides);
    const paths = positionals.filter((each) => each !== '-');
    const readsStdin = paths.length < positionals.length;
    const files = readsStdin && paths.length === 0 ? [] : listFiles(paths, root, options, true);

    const report = emptyReport();
    const tally = flags.summary ? new Tally() : undefined;
    // A summary for people lists no findings, and a large site has millions.
    const keepsFindings = !tally || format !== 'text';
    const add = (file: string, result: DocumentResult): void => {
      tally?.add(file, result);
      addResult(report, keepsFindings ? result : { ...result, findings: [] });
    };

    if (readsStdin) add(STDIN, checkDocument(readDocumentFile(0), { file: STDIN }, resolveSettings(options)()));
    const progress = startProgress('Scanning', files.length);
    await mapInTurns(files, ({ file, fromRoot, settings, ignored }) => {
      const check = isPage(file) ? checkPage : checkDocument;
      add(file, ignored ? IGNORED : check(readDocumentFile(file), { file, fromRoot }, settings));
      progress.tick();
    });
    progress.stop();
    report.findings.sort(byPlace);

    if (!tally) return printReport(report, invocation);
    const summary = tally.summary();
    printReport(Object.assign(report, { summary }), invocation, {
      formatText: () => formatSummary(report, summary, style),
    });
    return summary.errors > 0 ? 1 : 0;
  },
};
