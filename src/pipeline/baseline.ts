import { isForeignLetter } from '../checks/language/index.ts';
import type { Finding } from '../core/finding.ts';
import type { Range } from '../document/types.ts';
import { groupBy } from '../platform/order.ts';
import { type Baseline, type BaselineRecord, collectRecords, makeKey } from './baseline-file.ts';
import { findRule, isWord } from './settings.ts';

/** For faults of a whole file or a pair, the rules that reported them in baselines written by version 0.1. */
const FORMER_RULES: Record<string, string[]> = {
  untranslated: ['wrong-language'],
  'foreign-script': ['wrong-language'],
  'lost-entry': ['unread-file', 'unreadable-file'],
  duplicate: ['reused-passage', 'similar'],
};

const HIRAGANA = /[ぁ-ゖ]/;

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

/** Revises a baseline. `accept` adds the findings that it lacks, and `prune` drops the unused records that are `isStale`. */
export function revise(
  old: Baseline,
  findings: Finding[],
  {
    accept,
    prune,
    isStale = () => true,
  }: { accept: boolean; prune: boolean; isStale?(record: BaselineRecord): boolean },
): Revision {
  const { known, fresh, stale: unused } = splitByBaseline(old, findings);
  const added = accept ? fresh.filter(isRecordable) : [];
  const kept = unused.filter((record) => !prune || !isStale(record));
  const records = [...known.map(toRecord), ...added.map(toRecord), ...kept];
  return { baseline: collectRecords(records, (a, b) => a + b), added: added.length, stale: unused.filter(isStale) };
}

/** Findings, sorted by whether a baseline holds them. */
export interface Split {
  known: Finding[];
  fresh: Finding[];
  /** What the baseline holds beyond the known findings. */
  stale: BaselineRecord[];
}

/** Splits findings, which are in order, into those that a baseline holds and those that are new. */
export function splitByBaseline(baseline: Baseline, findings: Finding[]): Split {
  if (baseline.size === 0) return { known: [], fresh: findings, stale: [] };
  // Copies, whose counts go down as findings use them.
  const unused = new Map([...baseline].map(([key, record]) => [key, { ...record }]));
  const listUnused = (): BaselineRecord[] => [...unused.values()].filter(({ count }) => count > 0);

  const matched = new Map<BaselineRecord | undefined, Finding[]>();
  const findRecord = (finding: Finding): BaselineRecord | undefined => unused.get(makeKey(toRecord(finding)));
  const unmatched = findings.filter((finding) => {
    const record = isRecordable(finding) ? findRecord(finding) : undefined;
    if (!record?.count) return true;
    record.count--;
    if (!matched.get(record)?.push(finding)) matched.set(record, [finding]);
    return false;
  });

  const coversChanged = makeChangeMatcher(listUnused());
  /** A finding that has shrunk, from 第一步 to 步, may have taken the record of a later 步. It can use its own instead. */
  const freesRecord = (finding: Finding): boolean => {
    const takers = matched.get(findRecord(finding)) ?? [];
    // Each is tried once, which keeps the work linear.
    while (takers.length > 0) if (coversChanged(takers.pop() as Finding)) return true;
    return false;
  };
  const isKnown = (finding: Finding): boolean =>
    isRecordable(finding) && (coversChanged(finding) || freesRecord(finding));
  const fresh = new Set(unmatched.filter((finding) => !isKnown(finding)));

  const explain = (finding: Finding): Finding => {
    const held = baseline.get(makeKey(toRecord(finding)))?.count;
    if (!held) return finding;
    return { ...finding, message: `${finding.message} The baseline holds only ${held} of these in this file.` };
  };
  return { known: findings.filter((each) => !fresh.has(each)), fresh: [...fresh].map(explain), stale: listUnused() };
}

/**
 * A later release may mark a recorded fault with another extent or rule: 경 becomes 경験, or one Chinese sentence becomes
 * two words. The returned function tells whether a record that matched nothing exactly covers a finding, and uses it up.
 */
function makeChangeMatcher(records: BaselineRecord[]): (finding: Finding) => boolean {
  const longestFirst = records.toSorted((a, b) => (b.text?.length ?? 0) - (a.text?.length ?? 0));
  const byFile = groupBy(longestFirst, ({ file }) => file);
  /** Where each record has been used. Other findings in the same stretch of text are covered for free. */
  const usedAt = new Set<string>();
  const use = (record: BaselineRecord, place: string): boolean => {
    const key = `${makeKey(record)}\0${place}`;
    if (record.count > 0 && !usedAt.has(key)) {
      record.count--;
      usedAt.add(key);
    }
    return usedAt.has(key);
  };

  return (finding) => {
    const own = toRecord(finding);
    const candidates = byFile.get(own.file) ?? [];
    if (hasNewLetters(finding, candidates)) return false;
    const covered: Range[] = [];
    for (const record of candidates) {
      const isWhole =
        record.page === own.page && wasReportedAs(record.rule, finding) && record.text === (finding.other && own.text);
      if (isWhole && use(record, 'file')) return true;
      for (const { start, end } of findPlaces(record, finding, own)) {
        // The record of a sentence that holds 运营 leaves that of the word 运营 for another finding.
        if (covered.some((longer) => longer.start <= start && end <= longer.end)) continue;
        if (use(record, `${finding.line}:${start}`)) covered.push({ start, end });
      }
    }
    return covered.length > 0;
  };
}

/** The columns at which a record's text stands in a finding's line, and overlaps the finding. */
function findPlaces(record: BaselineRecord, finding: Finding, own: BaselineRecord): Range[] {
  if (record.page !== own.page || record.text === undefined || !findRule(record.rule)?.marks || !finding.context)
    return [];

  const { before, after } = finding.context;
  const line = before.replace(/^…/, '') + finding.text + after.replace(/…$/, '');
  const start = before.replace(/^…/, '').length;
  const places: Range[] = [];
  for (let at = start - record.text.length + 1; at < start + finding.text.length; at++) {
    // The context is cut short at `…`, so the recorded text may run past it there, and nowhere else.
    if ((at < 0 && !before.startsWith('…')) || (at + record.text.length > line.length && !after.endsWith('…')))
      continue;
    const visible = line.slice(Math.max(0, at), at + record.text.length);
    const column = finding.column + at - start;
    if (record.text.startsWith(visible, Math.max(0, -at)))
      places.push({ start: column, end: column + record.text.length });
  }
  return places;
}

/** Every release marks foreign letters, so a word can't have grown by any: 难 may become 困难, but not 困难问题. */
function hasNewLetters(finding: Finding, records: BaselineRecord[]): boolean {
  if (!isWord(finding) || records.some(({ rule }) => wasReportedAs(rule, finding))) return false;
  const recorded = records.map(({ text }) => text).join('');
  return [...finding.text].some((letter) => isForeignLetter(letter) && !recorded.includes(letter));
}

function wasReportedAs(rule: string, { rule: current, context }: Finding): boolean {
  // An entry that was recorded for not being Japanese has since been rewritten, if it has Japanese around a leak.
  const isRewritten = rule === 'wrong-language' && HIRAGANA.test(`${context?.before}${context?.after}`);
  return !isRewritten && (FORMER_RULES[current]?.includes(rule) ?? false);
}

/** Spellings that depend on the system that saved the file are made one. */
function toRecord(finding: Finding): BaselineRecord {
  const { file, rule, text, other, page } = finding;
  const isMarked = isWord(finding) || findRule(rule)?.marks === 'passage';
  const word = isMarked ? text.replace(/\r\n?/g, '\n') : undefined;
  return {
    file: file.normalize(),
    rule,
    text: (other?.file ?? word)?.normalize(),
    page: page ? true : undefined,
    count: 1,
  };
}
