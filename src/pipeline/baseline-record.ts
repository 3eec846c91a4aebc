import type { Finding } from '../core/finding.ts';
import type { BaselineRecord } from './baseline-file.ts';
import { findRule, isWord } from './settings.ts';

/** How many characters of its sentence a record keeps on each side of its text: about a clause. */
const REACH = 20;

/** The most changed findings of one file that are compared with each of its records. The worst post has some hundreds. */
const MAX_COMPARED = 2000;

const BETWEEN_SENTENCES = /\n|(?<=[。！？])|(?<=[.!?]) /;

/** A word in Latin letters, or any other character. */
const TOKEN = /[a-z]+|\S/giu;

/** The record of one finding. It holds no position, and nothing that the options decide. */
export function toRecord(finding: Finding): BaselineRecord {
  const { file, rule, subject, other, page, context, doubtful = false } = finding;
  const text = subject === undefined ? readMarkedText(finding) : undefined;
  return {
    file: file.normalize(),
    rule,
    text,
    ...(text && cutToSentence(normalise(context?.before), normalise(context?.after))),
    subject: subject && normalise(subject),
    other: other?.file.normalize(),
    page: page ? true : undefined,
    doubtful,
    count: 1,
  };
}

/** A finding's text, if that text is the fault itself. */
export function readMarkedText(finding: Finding): string | undefined {
  const isMarked = isWord(finding) || findRule(finding.rule)?.marks === 'passage';
  return (isMarked && normalise(finding.text)) || undefined;
}

/** Spellings that depend on the system that saved the file are made one. */
export function normalise(text = ''): string {
  return text.replace(/\r\n?/g, '\n').normalize();
}

/** The sentences and lines of a text. */
export function splitSentences(text: string): string[] {
  return text.split(BETWEEN_SENTENCES).filter((sentence) => sentence.trim());
}

/** Keeps of a text's surroundings what is in its sentence and within reach. `…` shows that the sentence goes on. */
function cutToSentence(before: string, after: string): { before: string; after: string } {
  const left = [...(before.split(BETWEEN_SENTENCES).at(-1) ?? '')];
  const right = [...(after.split(BETWEEN_SENTENCES)[0] ?? '')];
  return {
    before: left.length > REACH ? `…${left.slice(-REACH).join('')}` : left.join(''),
    after: right.length > REACH ? `${right.slice(0, REACH).join('')}…` : right.join(''),
  };
}

/** Uses up `records` of one file on those of its `findings` that have changed since, and takes these out of `fresh`. */
export function coverChanged(records: BaselineRecord[], findings: Finding[], fresh: Set<Finding>): void {
  const unmatched = findings.filter((finding) => fresh.has(finding));
  if (unmatched.length > MAX_COMPARED) return;
  const recorded = records.map(quote);
  const found = unmatched.map((finding) => ({ finding, now: quote(toRecord(finding)) }));
  for (const old of recorded) {
    const matches = found.map(({ finding, now }): Match => [finding, findMarkedAnew(old, now)]);
    useRecord(old.record, matches, fresh);
  }
  for (const old of recorded.filter(({ record }) => record.count > 0)) {
    const matches = found.map(({ finding, now }): Match => [finding, fresh.has(finding) ? findEdited(old, now) : []]);
    useRecord(old.record, matches, fresh);
  }
}

/** A finding, and the offsets in a record's text at which it could be. There are none if it is another fault. */
export type Match = [finding: Finding, offsets: number[]];

/** Takes out of `fresh` as many findings as a record holds. Those at different offsets count once: 这个 and 严重 in 这个问题很严重. */
export function useRecord(record: BaselineRecord, matches: Match[], fresh: Set<Finding>): void {
  const uses = new Map<string, number>();
  for (const [finding, offsets] of matches) {
    const place = offsets
      .map((offset) => `${offset} ${finding.rule}`)
      .find((each) => (uses.get(each) ?? 0) < record.count);
    if (place === undefined) continue;
    uses.set(place, (uses.get(place) ?? 0) + 1);
    fresh.delete(finding);
  }
  record.count -= [...uses.values()].reduce((a, b) => Math.max(a, b), 0);
}

/** A record, with its text and surroundings as one `whole`, and the `pairs` of neighbouring tokens in that. */
type Quotation = { record: BaselineRecord; whole: string; pairs: Set<string> };

function quote(record: BaselineRecord): Quotation {
  const whole = [record.before, record.text, record.after].join('');
  return { record, whole, pairs: new Set(listPairs(whole)) };
}

/**
 * Finds a fault that is marked in another way: a later release has made 경 into 경験, or one Chinese sentence into two words.
 * Its sentence is unchanged, so its rule and its severity don't matter.
 */
function findMarkedAnew(old: Quotation, now: Quotation): number[] {
  const { text = '', before = '', after = '' } = now.record;
  const start = old.record.before?.length ?? 0;
  const overlaps = (at: number): boolean => at + text.length > start && at < start + (old.record.text?.length ?? 0);
  const agrees = (at: number): boolean => {
    const known = cutToSentence(old.whole.slice(0, at), old.whole.slice(at + text.length));
    return (
      (known.before.startsWith('…') ? before.endsWith(known.before.slice(1)) : before === known.before) &&
      (known.after.endsWith('…') ? after.startsWith(known.after.slice(0, -1)) : after === known.after)
    );
  };
  const offsets = listOffsets(old.whole, text).filter((at) => overlaps(at) && areAlike(old, now) && agrees(at));
  return offsets.map((at) => at - start);
}

/**
 * Finds a fault whose sentence has been edited, as when another word in it is mended. It must be no worse than it
 * was: no surer, with nothing added to a word, and with no sentence added to a passage.
 */
function findEdited(old: Quotation, now: Quotation): number[] {
  const { text = '', rule, doubtful } = now.record;
  if (!text || !old.record.text || (old.record.doubtful && !doubtful)) return [];
  const offsets = listOffsets(old.record.text, text);
  if (findRule(rule)?.marks === 'word') return offsets.length > 0 && areAlike(old, now) ? offsets : [];
  if (rule !== old.record.rule || !areAlike(old, now)) return [];
  if (offsets.length > 0) return offsets;
  const recorded = new Set(listPairs(old.record.text));
  return splitSentences(text).every((sentence) => isHalfIn(listPairs(sentence), recorded)) ? [0] : [];
}

/** Either may be much the longer, since an edit may add a clause or take one out. */
function areAlike({ pairs: a }: Quotation, { pairs: b }: Quotation): boolean {
  return a.size < b.size ? isHalfIn([...a], b) : isHalfIn([...b], a);
}

function isHalfIn(pairs: string[], known: Set<string>): boolean {
  return pairs.filter((pair) => known.has(pair)).length * 2 >= pairs.length;
}

function listPairs(text: string): string[] {
  const tokens = text.match(TOKEN) ?? [];
  return tokens.slice(1).map((token, index) => `${tokens[index]} ${token}`);
}

function listOffsets(text: string, part: string): number[] {
  const offsets: number[] = [];
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + 1)) offsets.push(at);
  return offsets;
}
