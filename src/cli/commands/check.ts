import { realpathSync } from 'node:fs';
import path from 'node:path';
import { inspectSite } from '../../astro/inspect.ts';
import { GateError } from '../../document/error.ts';
import { relativePath } from '../../document/paths.ts';
import { reviewFiles } from '../../gate/named.ts';
import { reviewSite } from '../../gate/review.ts';
import { startProgress } from '../../report/progress.ts';
import type { Command } from '../command.ts';
import { printReport } from '../output.ts';
import { listFiles } from '../paths.ts';

/** `check`: the build's verdict, without building. */
export const command: Command = {
  arguments: '[files…]',
  description:
    'Gives the verdict that the gate would give in a build, without building. With files, it answers for those alone: will a loader read each, does it meet its schema, and is it clean?',
  example: 'astro-content-gate check src/content/blog/new-post.md',
  flags: {},
  formats: ['json', 'github'],

  async run(invocation) {
    const { positionals, root } = invocation;
    // A mistyped path is refused before Astro is started. `ignore` is left to the gate, which has the inline options too.
    const named = positionals.length > 0 ? listFiles(positionals, root, {}).map(({ file }) => path.resolve(file)) : [];
    const { site, gate } = await inspectSite(root);

    // Astro's root has its links resolved, and a path on the command line may not.
    const inSite = (file: string): string => {
      const written = relativePath(site.root, file);
      return written.startsWith('../') ? relativePath(site.root, realpathSync(file)) : written;
    };
    const report =
      named.length > 0
        ? await reviewFiles(gate, site, named.map(inSite), startProgress)
        : (await reviewSite(gate, site, { track: startProgress })).report;
    if (report.files.found + report.findings.length === 0) {
      throw new GateError(
        'The site has no entries and no Markdown pages.',
        'Run this in the root of a site that has content.',
      );
    }
    return printReport(report, invocation, { base: site.root });
  },
};
