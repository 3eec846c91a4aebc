import { readConfig } from '../../gate/config.ts';
import type { Outcome } from '../../gate/entry.ts';
import { checkFile } from '../../gate/file.ts';
import { policiesOf } from '../../gate/policy.ts';
import { addOutcome, byPlace, emptyReport, IGNORED } from '../../gate/report.ts';
import { Tally } from '../../gate/summary.ts';
import { startProgress } from '../../report/progress.ts';
import { formatSummary } from '../../report/summary.ts';
import type { Command } from '../command.ts';
import { tuneEngineFor } from '../engine.ts';
import { printReport } from '../output.ts';
import { listFiles } from '../paths.ts';

const STDIN = '<stdin>';

/** `scan`: the language rules, without Astro. */
export const command: Command = {
  arguments: '<paths…>',
  description: 'Runs the language rules on files, folders, or - for standard input. It needs no Astro.',
  example: 'astro-content-gate scan --summary src/content content',
  flags: { summary: { description: 'Print counts by folder and script, and the most frequent words.' } },
  formats: ['json', 'github'],

  run(invocation) {
    const { positionals, root, flags, format, style } = invocation;
    const options = readConfig(root);
    const paths = positionals.filter((each) => each !== '-');
    const readsStdin = paths.length < positionals.length;
    const files = readsStdin && paths.length === 0 ? [] : listFiles(paths, root, options);

    const report = emptyReport();
    const tally = flags.summary ? new Tally() : undefined;
    // A summary for people lists no findings, and a large site has millions.
    const keepsFindings = !tally || format !== 'text';
    const add = (file: string, outcome: Outcome): void => {
      tally?.add(file, outcome);
      addOutcome(report, keepsFindings ? outcome : { ...outcome, findings: [] });
    };

    if (readsStdin) add(STDIN, checkFile(0, { file: STDIN }, policiesOf(options)()));
    tuneEngineFor(files.length);
    const progress = startProgress('Scanning', files.length);
    for (const { file, policy, ignored } of files) {
      add(file, ignored ? IGNORED : checkFile(file, { file, counted: !keepsFindings }, policy));
      progress.tick();
    }
    progress.stop();
    report.findings.sort(byPlace);

    if (!tally) return printReport(report, invocation);
    const summary = tally.summary();
    printReport(Object.assign(report, { summary }), invocation, { text: () => formatSummary(report, summary, style) });
    return summary.errors > 0 ? 1 : 0;
  },
};
