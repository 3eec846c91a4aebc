import path from 'node:path';
import * as z from 'zod/mini';
import { GateError } from '../platform/errors.ts';
import { compareText } from '../platform/order.ts';
import { writeWhole } from '../platform/write.ts';
import { readJson } from './config.ts';

/** The baseline's name, at the project root. */
export const BASELINE_FILE = 'content-gate.baseline.json';

const VERSION = 2;

const recordSchema = z.strictObject({
  file: z.string(),
  rule: z.string(),
  /** The word or passage that is the fault, and what its sentence has on either side. */
  text: z.optional(z.string()),
  before: z.optional(z.string()),
  after: z.optional(z.string()),
  /** These two are as in a finding, but `other` is only the file. */
  subject: z.optional(z.string()),
  other: z.optional(z.string()),
  /** It was found on a built page, so a run that doesn't build can't find it again. */
  page: z.optional(z.literal(true)),
  /** As in a finding. Only a record that version 1 made lacks it. */
  doubtful: z.optional(z.boolean()),
  count: z.int().check(z.positive()),
});

const fileSchema = z.strictObject({ version: z.literal([1, VERSION]), findings: z.array(recordSchema) });

/** So many findings of one kind in one file. It holds no position, so it survives edits elsewhere in the file. */
export type BaselineRecord = z.infer<typeof recordSchema>;

/** Records by their key. */
export type Baseline = Map<string, BaselineRecord>;

/**
 * The project's baseline, if it has one. A damaged one is an error: read as empty, it could be overwritten. To read only
 * the records of one `file` takes a fraction of the time.
 */
export function readBaseline(root: string, file?: string): Baseline | undefined {
  const hint = 'Restore it from version control, or delete it and run `astro-content-gate baseline` again.';
  const written = readJson(path.join(root, BASELINE_FILE), hint);
  if (written === undefined) return undefined;
  const { version, findings } = Object(written);
  if (version > VERSION) {
    throw new GateError(
      `${BASELINE_FILE} is of version ${version}, newer than this release reads.`,
      'Update astro-content-gate.',
    );
  }
  const isAsked = (record: unknown): boolean => String(Object(record).file).normalize() === file?.normalize();
  const result = fileSchema.safeParse(
    file && Array.isArray(findings) ? { version, findings: findings.filter(isAsked) } : written,
  );
  // A merge can leave a record twice. Adding the two up would let a new finding pass.
  if (result.success) return collectRecords(result.data.findings, Math.max);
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

/** How many findings a baseline, or a list of its records, holds. */
export function countRecords(records: Baseline | BaselineRecord[]): number {
  return [...records.values()].reduce((sum, { count }) => sum + count, 0);
}

/** What tells one record from another. */
export function makeKey(record: BaselineRecord): string {
  const { file, rule, text, before, after, subject, other, page } = record;
  return [file, rule, text, before, after, subject, other, page, isVersion1(record)].join('\0');
}

/** Whether version 1 made a record. A later file has such records too, until a run finds them or prunes them. */
export function isVersion1({ doubtful }: BaselineRecord): boolean {
  return doubtful === undefined;
}

/** A baseline of some records. `combine` gives the count where two have one key. */
export function collectRecords(records: BaselineRecord[], combine: (a: number, b: number) => number): Baseline {
  const baseline: Baseline = new Map();
  for (const record of records) {
    const key = makeKey(record);
    baseline.set(key, { ...record, count: combine(record.count, baseline.get(key)?.count ?? 0) });
  }
  return baseline;
}
