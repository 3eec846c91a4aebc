import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findCollection, takeInventory } from '../../checks/unread/index.ts';
import { type FixTarget, fixFiles } from '../../fix/fix-files.ts';
import { CONFIG_FILE, mergeOptions, readConfig, readJson } from '../../pipeline/config.ts';
import { type LayoutRecord, readLayoutRecord, recordLayout } from '../../pipeline/layout-record.ts';
import { collectionByPath, resolveSettings } from '../../pipeline/settings.ts';
import { GateError } from '../../platform/errors.ts';
import { ASTRO_CONFIGS } from '../../platform/file-names.ts';
import { findAstroConfig, findUpward, relativePath } from '../../platform/paths.ts';
import { formatFix } from '../../reporters/fix.ts';
import { startProgress } from '../../reporters/progress.ts';
import { type Command, STRICT } from '../command.ts';
import { printJson, printLines } from '../output.ts';
import { listFiles, type NamedFile, resolveArgument } from '../paths.ts';

/** `fix`: replaces flagged words, and nothing else. */
export const command: Command = {
  arguments: '<paths…>',
  description:
    'Replaces flagged words and mends broken emphasis, and changes no other byte. It lists the words that still need a replacement.',
  example: 'astro-content-gate fix src/content --words words.json --write',
  flags: {
    words: { value: 'file', description: 'Your replacements, as JSON: { "따르면": "によると" }.' },
    write: { description: 'Change the files. Without this, it only shows what would change.' },
    strict: STRICT,
  },
  formats: ['text', 'json'],

  async run({ positionals, root, flags, overrides, format, style }) {
    const words = typeof flags.words === 'string' ? readWords(flags.words) : new Map<string, string>();
    const config = readConfig(root);
    const files = listFiles(positionals, root, config);
    requireOneProject(files, root);
    const record = await findLayout(root, flags.write === true);
    const options = mergeOptions(mergeOptions(config, record?.inline), overrides);
    const settingsFor = resolveSettings(options);

    const targets = files.flatMap(({ file, fromRoot }): FixTarget[] => {
      const settings = settingsFor(
        (record && findCollection(record.folders, fromRoot)) ?? collectionByPath(options, fromRoot),
      );
      return settings.ignores(fromRoot) ? [] : [{ file, origin: { ...record?.origin, file: fromRoot }, settings }];
    });
    const report = await fixFiles(targets, { words, write: flags.write === true, track: startProgress });

    if (format === 'json') printJson(report);
    else printLines([formatFix(report, style)]);
    const isPending = !report.written && report.changes.length > 0;
    return isPending || report.remaining.errors + report.skipped.length > 0 ? 1 : 0;
  },
};

function readWords(written: string): Map<string, string> {
  const hint = 'Write a JSON object of words and their replacements, such as { "따르면": "によると" }.';
  const value = readJson(resolveArgument(written).absolute, hint);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new GateError(`${written} is not a JSON object.`, hint);
  }
  // `null` leaves a word unanswered.
  const answered = Object.entries(value).filter(([, replacement]) => replacement !== null);
  const invalid = answered.find(([, replacement]) => typeof replacement !== 'string');
  if (invalid) throw new GateError(`The replacement for "${invalid[0]}" in ${written} is not text.`, hint);
  return new Map(answered.map(([word, replacement]) => [word.normalize(), replacement]));
}

/** A site in a folder below has options of its own, which may allow a word that we would replace. */
function requireOneProject(files: NamedFile[], root: string): void {
  for (const folder of new Set(files.map(({ file }) => path.resolve(file, '..')))) {
    const project = relativePath(root, findUpward(folder, [CONFIG_FILE, ...ASTRO_CONFIGS]) ?? root);
    if (project === '' || /^\.\.(?:\/\.\.)*$/.test(project)) continue;
    throw new GateError(`${project} is a project with options of its own.`, 'Run this there, or name it with --root.');
  }
}

/** A word that the options in `astro.config` allow must not be replaced, so Astro is asked for them if need be. */
async function findLayout(root: string, isWriting: boolean): Promise<LayoutRecord | undefined> {
  const recorded = readLayoutRecord(root);
  // Those options may be computed from any file, so before a write the record of them isn't trusted.
  if (recorded?.isCurrent && !(isWriting && recorded.record.inline?.allow)) return recorded.record;
  const config = findAstroConfig(root);
  if (!config || !readFileSync(config, 'utf8').includes('astro-content-gate')) return undefined;
  const { inspectSite } = await import('../../astro/inspect.ts');
  const { site, gate, inline } = await inspectSite(root);
  return recordLayout(site, takeInventory(site, gate.settingsFor), inline);
}
