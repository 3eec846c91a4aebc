import { byPlace, type Finding, isError } from '../core/finding.ts';
import type { Origin } from '../core/rule.ts';
import type { Settings } from '../core/settings.ts';
import { indexOffsets } from '../document/position.ts';
import type { Document, Range } from '../document/types.ts';
import { checkDocument } from '../pipeline/check-document.ts';
import { isWord } from '../pipeline/settings.ts';
import { bisect } from '../platform/search.ts';
import { applyEdits, type Edit, findReferenced, keepsLinks, keepsSyntax } from './edits.ts';

/** A finding's text, and what takes its place. */
export interface Change extends Pick<Finding, 'file' | 'line' | 'column' | 'rule' | 'text'> {
  replacement: string;
}

/** A change that was not made. */
export interface Refusal extends Change {
  reason: string;
}

/** What comes of fixing one document. */
export interface DocumentFix {
  /** The text with the changes made. */
  source: string;
  changes: Change[];
  refusals: Refusal[];
  /** The findings in that text. */
  remaining: Finding[];
}

/** What a document is fixed by. */
export interface FixContext {
  origin: Origin;
  settings: Settings;
  /** The user's replacements. They outrank our suggestions. */
  words: ReadonlyMap<string, string>;
}

/** A replacement that is still to be tried. */
type Proposal = Edit & { finding: Finding };

/** In a finding's text, these mean that it runs across markup, as 问**题** does. In a replacement they would be markup. */
const MARKUP = /[\\*_~`[\]<>{}|\r\n]/;
const BLOCK_START = /^(?:\t| {4}|(?:#+|[-+]|\d+[.)])\s)/;
/** A character written as an escape, `\u95ee`, is text all the same. */
const ESCAPE = /\\[uUx][\da-fA-F]+/g;

/** Replaces the flagged words of a document, and then mends its emphasis. Every other character stays. */
export function fixDocument(original: Document, context: FixContext): DocumentFix {
  const refusals: Refusal[] = [];
  const fixed = replaceWords(original, context, refusals);
  // Broken emphasis may have a flagged word inside it, so it is found again once the words are replaced.
  const proposed = propose(fixed.document, fixed.findings, ({ rule, suggestion }) =>
    rule === 'broken-emphasis' ? suggestion : undefined,
  );
  const breaking = findBreaking(fixed.document, proposed, keepsLinks);
  const mends = proposed.filter((mend) => !breaking.has(mend));
  const document = mends.length > 0 ? applyEdits(fixed.document, mends).document : fixed.document;
  const remaining = mends.length > 0 ? check(document, context) : fixed.findings;
  const changes = [...fixed.made, ...mends].sort((a, b) => byPlace(a.finding, b.finding)).map(toChange);
  return { source: document.source, changes, refusals, remaining };
}

/** Whether a finding's text has markup in it, which a replacement would take away. */
export function crossesMarkup({ text }: Finding): boolean {
  return MARKUP.test(text.replace(ESCAPE, ''));
}

/** Whether plain text would be markup where a finding is: `1. ` at the start of a line, or nothing between `**` and `**`. */
function makesMarkup(
  replacement: string,
  { context: { before, after } = { before: '', after: '' } }: Finding,
): boolean {
  if (replacement === '' && /[*_[]$/.test(before) && /^[*_\]]/.test(after)) return true;
  return before.trim() === '' && BLOCK_START.test(replacement + after);
}

/** Makes the replacements that prove good in their sentences, and adds the others to `refusals`. */
function replaceWords(
  original: Document,
  context: FixContext,
  refusals: Refusal[],
): { document: Document; findings: Finding[]; made: Proposal[] } {
  const before = check(original, context);
  let made = propose(original, before, (finding) => chooseReplacement(finding, context));
  const refuse = (reason: string, isFaulty: (proposal: Proposal, index: number) => boolean): boolean => {
    const faulty = new Set(made.filter(isFaulty));
    for (const proposal of faulty) refusals.push({ ...toChange(proposal), reason });
    made = made.filter((proposal) => !faulty.has(proposal));
    return faulty.size > 0;
  };

  refuse('the text runs across markup', ({ finding }) => crossesMarkup(finding));
  refuse(
    'the replacement holds markup',
    ({ replacement, finding }) => MARKUP.test(replacement) || makesMarkup(replacement, finding),
  );
  const referenced = new Set(findReferenced(original, made));
  refuse('a link or some code in this file refers to the text', (each) => referenced.has(each));
  const breaking = findBreaking(original, made, keepsSyntax);
  refuse('the replacement would break the front matter or the markup around it', (each) => breaking.has(each));

  while (made.length > 0) {
    const { document, ranges } = applyEdits(original, made);
    const findings = check(document, context);
    const leaks = propose(document, findings, (finding) => (isWord(finding) ? '' : undefined));
    const isLeak = (_: Proposal, index: number): boolean => overlapsAny(leaks, ranges[index] as Range);
    if (!refuse('the replacement is itself a leak', isLeak)) return { document, findings, made };
  }
  return { document: original, findings: before, made };
}

/** Checks with every rule that is on as an error, so that a warning means that the text may well be meant. */
export function check(document: Document, { origin, settings }: FixContext): Finding[] {
  const levels = Object.fromEntries(
    Object.entries(settings.levels).map(([rule, level]) => [rule, level === 'off' ? level : ('error' as const)]),
  );
  return checkDocument(document, origin, { ...settings, levels, strict: false }).findings.sort(byPlace);
}

/**
 * Text that may be meant, such as a quotation, keeps its words. Only under `strict`, where it fails the build, does it
 * take the user's replacement. It does take a suggestion that reads the same, such as a kanji for its look-alike radical.
 */
function chooseReplacement(finding: Finding, { words, settings }: FixContext): string | undefined {
  if (!isWord(finding)) return undefined;
  const { text, suggestion } = finding;
  const given = isError(finding) || settings.strict ? words.get(text.normalize()) : undefined;
  const toVisible = (written: string): string => written.normalize('NFKC').replace(/[\p{Cf}\p{Cc}]/gu, '');
  const isSafe = suggestion !== undefined && (isError(finding) || toVisible(suggestion) === toVisible(text));
  return given ?? (isSafe ? suggestion : undefined);
}

/** The findings that `choose` has a replacement for, as edits that don't overlap. */
function propose(
  { source }: Document,
  findings: Finding[],
  choose: (finding: Finding) => string | undefined,
): Proposal[] {
  const findOffset = indexOffsets(source);
  const proposals: Proposal[] = [];
  for (const finding of findings) {
    const replacement = choose(finding);
    if (replacement === undefined) continue;
    const start = findOffset(finding);
    if (start >= (proposals.at(-1)?.end ?? 0)) {
      proposals.push({ start, end: start + finding.text.length, replacement, finding });
    }
  }
  return proposals;
}

/** The edits that break a document's syntax. Halving finds the odd one among thousands in a few parses. */
function findBreaking(document: Document, edits: Edit[], isHarmless: typeof keepsSyntax): Set<Edit> {
  if (edits.length === 0 || isHarmless(document, edits)) return new Set();
  if (edits.length === 1) return new Set(edits);
  const middle = edits.length >> 1;
  const halves = [edits.slice(0, middle), edits.slice(middle)].flatMap((half) => [
    ...findBreaking(document, half, isHarmless),
  ]);
  // Where each half is harmless alone, it is the two together that break it.
  return new Set(halves.length > 0 ? halves : edits);
}

function overlapsAny(sorted: Range[], { start, end }: Range): boolean {
  const next = sorted[bisect(sorted.length, (index) => (sorted[index] as Range).end <= start)];
  return next !== undefined && next.start < end;
}

function toChange({ finding: { file, line, column, rule, text }, replacement }: Proposal): Change {
  return { file, line, column, rule, text, replacement };
}
