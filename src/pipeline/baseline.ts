import path from 'node:path';
import * as z from 'zod/mini';
import type { Finding } from '../core/finding.ts';
import { GateError } from '../platform/errors.ts';
import { compareText } from '../platform/order.ts';
import { writeWhole } from '../platform/write.ts';
import { readJson } from './config.ts';
import { findRule } from './settings.ts';

/** The baseline's name, at the project root. */
export const BASELINE_FILE = 'content-gate.baseline.json';

const VERSION = 1;

const recordSchema = z.strictObject({
  file: z.string(),
  rule: z.string(),
  /** The word, or the other file of a pair; absent for a finding about a whole file. */
  text: z.optional(z.string()),
  count: z.int().check(z.positive()),
});

const fileSchema = z.strictObject({ version: z.literal(VERSION), findings: z.array(recordSchema) });

/** So many findings of one kind in one file. It holds no position, so it survives edits elsewhere in the file. */
export type BaselineRecord = z.infer<typeof recordSchema>;

/** Records by their key. */
export type Baseline = Map<string, BaselineRecord>;

/** The project's baseline, if it has one. A damaged one is an error: read as empty, it could be overwritten. */
export function readBaseline(root: string): Baseline | undefined {
  const hint = 'Restore it from version control, or delete it and run `astro-content-gate baseline` again.';
  const written = readJson(path.join(root, BASELINE_FILE), hint);
  if (written === undefined) return undefined;
  const { version } = Object(written);
  if (version > VERSION) {
    throw new GateError(
      `${BASELINE_FILE} is of version ${version}, newer than this release reads.`,
      'Update astro-content-gate.',
    );
  }
  const result = fileSchema.safeParse(written);
  if (result.success) return collect(result.data.findings);
  throw new GateError(
    `${BASELINE_FILE} is damaged at ${result.error.issues[0]?.path.join('.') || 'its top level'}.`,
    hint,
  );
}

/** Writes a baseline whole or not at all: sorted, with a record on each line, so that diffs and merges stay small. */
export function writeBaseline(root: string, baseline: Baseline): void {
  const lines = [...baseline]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, record]) => `\n    ${JSON.stringify(record)}`);
  const text = `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
  writeWhole(path.join(root, BASELINE_FILE), text);
}

/** Astro rejects an invalid entry whatever the baseline says. */
export function isRecordable({ rule }: Finding): boolean {
  return !findRule(rule)?.isMandatory;
}

/** A baseline brought up to date with today's findings. */
export interface Revision {
  baseline: Baseline;
  /** How many findings it has gained. */
  added: number;
  /** What the old one held that no longer occurs. */
  stale: BaselineRecord[];
}

/** Revises a baseline. `accept` adds the findings that it lacks, and `prune` drops what it holds beyond them. */
export function revise(
  old: Baseline,
  findings: Finding[],
  { accept, prune }: { accept: boolean; prune: boolean },
): Revision {
  const today = collect(findings.filter(isRecordable).map(toRecord));
  const revision: Revision = { baseline: new Map(), added: 0, stale: [] };
  for (const [key, record] of new Map([...old, ...today])) {
    const [held, found] = [old.get(key)?.count ?? 0, today.get(key)?.count ?? 0];
    if (found < held) revision.stale.push({ ...record, count: held - found });
    if (found > held && accept) revision.added += found - held;
    const count = (found > held ? accept : prune) ? found : held;
    if (count > 0) revision.baseline.set(key, { ...record, count });
  }
  return revision;
}

/** How many findings a baseline holds. */
export function countRecords(baseline: Baseline): number {
  return [...baseline.values()].reduce((sum, { count }) => sum + count, 0);
}

/** Splits findings into those that a baseline holds and those that are new. */
export function splitByBaseline(baseline: Baseline, findings: Finding[]): { known: Finding[]; fresh: Finding[] } {
  const seen = new Map<string, number>();
  const known: Finding[] = [];
  const fresh: Finding[] = [];
  for (const finding of findings) {
    const key = makeKey(toRecord(finding));
    const held = isRecordable(finding) ? (baseline.get(key)?.count ?? 0) : 0;
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    if (count <= held) known.push(finding);
    else if (held === 0) fresh.push(finding);
    else
      fresh.push({ ...finding, message: `${finding.message} The baseline holds only ${held} of these in this file.` });
  }
  return { known, fresh };
}

/** Spellings that depend on the system that saved the file are made one. */
function toRecord({ file, rule, text, other, script }: Finding): BaselineRecord {
  const word = script !== undefined && findRule(rule)?.marks ? text.replace(/\r\n?/g, '\n') : undefined;
  return { file: file.normalize(), rule, text: (other?.file ?? word)?.normalize(), count: 1 };
}

function makeKey({ file, rule, text = '' }: BaselineRecord): string {
  return `${file}\0${rule}\0${text}`;
}

function collect(records: BaselineRecord[]): Baseline {
  const baseline: Baseline = new Map();
  for (const record of records) {
    const key = makeKey(record);
    baseline.set(key, { ...record, count: record.count + (baseline.get(key)?.count ?? 0) });
  }
  return baseline;
}
