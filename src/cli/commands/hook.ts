import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import { mayBeContent, type Placement, placeFile } from '../../checks/unread/index.ts';
import { byPlace, type Finding, isError } from '../../core/finding.ts';
import { readDocumentFile } from '../../document/file.ts';
import { detectFormat, isArticle } from '../../document/format.ts';
import { splitByBaseline } from '../../pipeline/baseline.ts';
import { readBaseline } from '../../pipeline/baseline-file.ts';
import { checkPublished } from '../../pipeline/check-published.ts';
import { findRoot, mergeOptions, readConfig } from '../../pipeline/config.ts';
import { type LayoutRecord, readLayoutRecord } from '../../pipeline/layout-record.ts';
import type { Options } from '../../pipeline/options.ts';
import { collectionByPath, resolveSettings } from '../../pipeline/settings.ts';
import { errorMessage, GateError } from '../../platform/errors.ts';
import { relativePath } from '../../platform/paths.ts';
import { chooseStyle } from '../../reporters/style.ts';
import { formatFindings } from '../../reporters/terminal.ts';
import { printable } from '../../reporters/text.ts';
import { describeFindings } from '../../reporters/totals.ts';
import { type Command, STRICT } from '../command.ts';
import { printJson } from '../output.ts';

/** The exit status at which Claude Code shows a hook's standard error to the model. */
const REJECTED = 2;

/** `hook`: checks the file that a coding agent has just written, without starting Astro. */
export const command: Command = {
  arguments: '',
  description:
    "Checks the file that a coding agent has just written. It reads the agent's hook event from standard input, and exits with 2 if the file has errors or no loader reads it.",
  example: `echo '{"tool_input":{"file_path":"src/content/blog/a.md"}}' | astro-content-gate hook`,
  flags: { strict: STRICT },
  formats: ['text'],
  exitStatus: '0 no errors, 2 errors found or could not run',

  run({ flags, root: givenRoot, overrides }) {
    const { cwd, written } = readEvent();
    if (!written || !detectFormat(written) || !existsSync(written)) return 0;

    // The site may be one folder of the agent's project, and its articles may lie outside it.
    const roots = flags.root ? [givenRoot] : [findRoot(path.dirname(written)), findRoot(cwd)];
    const found = roots.map((root) => ({ root, ...readLayoutRecord(root) }));
    const { root = givenRoot, record, isCurrent = false } = found.find((each) => each.record) ?? found[0] ?? {};
    const file = relativePath(
      realpathSync(root),
      realpathSync(path.dirname(written)) + path.sep + path.basename(written),
    );

    const findings = checkWritten(root, file, { record, isCurrent, overrides });
    if (!findings) return 0;
    const notes = isCurrent ? [] : [describeUnknownLayout(file, record !== undefined)];
    if (findings.some(isError)) {
      const style = chooseStyle(process.stderr, {
        verbose: false,
        seeAll: 'Run `astro-content-gate check` for the rest.',
      });
      const advice = `${describeFindings(findings)} Correct only what is listed above, and do not silence it.`;
      process.stderr.write(`${[...formatFindings(findings, style), advice, ...notes].join('\n')}\n`);
      return REJECTED;
    }
    for (const note of notes) {
      process.stderr.write(`${note}\n`);
      // After a hook that passes, Claude Code gives the model nothing but this.
      printJson({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: note } });
    }
    return 0;
  },
};

/** The agent's working directory, and the absolute path that it wrote. An event about another tool has no path. */
function readEvent(): { cwd: string; written?: string } {
  const hint =
    'It expects JSON such as {"tool_input":{"file_path":"…"}}. `astro-content-gate init --hook` sets this up.';
  if (isatty(0)) throw new GateError('No hook event was given on standard input.', hint);
  let event: { cwd?: unknown; tool_input?: { file_path?: unknown } };
  try {
    event = Object(JSON.parse(new TextDecoder().decode(readFileSync(0))));
  } catch (error) {
    throw new GateError(`Cannot read the hook event: ${errorMessage(error)}`, hint);
  }
  const cwd = path.resolve(typeof event.cwd === 'string' ? event.cwd : '.');
  const written = event.tool_input?.file_path;
  return { cwd, written: typeof written === 'string' ? path.resolve(cwd, written) : undefined };
}

/** The new findings in a file, or nothing if it isn't content or is ignored. */
function checkWritten(
  root: string,
  file: string,
  { record, isCurrent, overrides }: { record?: LayoutRecord; isCurrent: boolean; overrides: Options },
): Finding[] | undefined {
  const options = mergeOptions(mergeOptions(readConfig(root), record?.inline), overrides);
  const guess = isArticle(file) && mayBeContent(file) ? { collection: collectionByPath(options, file) } : undefined;
  // A layout that is out of date may lack the very collection that reads the file.
  const placement: Placement | undefined =
    (record && placeFile(root, record.folders, file)) ?? (isCurrent ? undefined : guess);
  if (!placement) return record && !isCurrent && mayBeContent(file) ? [] : undefined;
  const settings = resolveSettings(options)(placement.collection);
  if (settings.ignores(file)) return undefined;

  const document = readDocumentFile(path.join(root, file));
  const { findings } = checkPublished(document, { ...record?.origin, file }, settings, placement.isImported);
  const { fresh } = splitByBaseline(readBaseline(root, file) ?? new Map(), findings.sort(byPlace));
  return placement.misplaced && isCurrent ? [placement.misplaced, ...fresh] : fresh;
}

function describeUnknownLayout(file: string, isRecorded: boolean): string {
  const state = isRecorded ? 'is out of date, because a config has changed' : 'is missing';
  return `The record of the site's layout ${state}, so it is not known whether a loader reads ${printable(file)}, or what astro.config allows. First run \`npx --no-install astro-content-gate check\` on the file, which also records the layout.`;
}
