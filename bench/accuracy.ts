import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkMarkdown, type Finding } from '../src/text.ts';

const USAGE = `Usage: npm run bench:accuracy -- [--held-out a.md,b.md] [--misses] <folder…>

A folder whose files mark their foreign spans as ⟦kind|text⟧ gets recall and precision.
Any other folder gets the numbers of files rejected and warned about.

  --held-out  the labelled files that were kept aside; elsewhere, a hash of the name picks a third
  --misses    also print each missed span, each wrong error and each rejected file`;

interface Span {
  kind: string;
  start: number;
  end: number;
}

interface Sample {
  file: string;
  text: string;
  spans: Span[];
  findings: Finding[];
}

const MARK = /⟦(\w+)\|(.*?)⟧/gs;
/** The other kinds, untranslated English and the undecided, are neither owed nor held against the checker. */
const OWED_KINDS = ['script', 'glyph', 'word', 'function'];
/** An error may reach this many characters beyond the marked text, so that flagging whole lines earns nothing. */
const SLACK = 12;

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { 'held-out': { type: 'string' }, misses: { type: 'boolean' } },
});
if (folders.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

for (const folder of folders) {
  const samples = readSamples(folder);
  const isLabelled = samples.some(({ spans }) => spans.length > 0);
  const named = isLabelled ? options['held-out']?.split(',') : undefined;
  const heldOut = samples.filter(({ file }) => named?.includes(basename(file)) ?? isHeldOutByHash(file));
  const measure = isLabelled ? scoreSpans : countFiles;
  console.log(folder);
  const whole = measure(samples, (line) => options.misses && console.log(`  ${line}`));
  console.table({ whole, 'held out': measure(heldOut, () => {}) });
}

function readSamples(folder: string): Sample[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.mdx?$/.test(file));
  if (files.length === 0) throw new Error(`No Markdown files in ${folder}.`);
  return files.sort().map((file) => {
    const { text, spans } = unmark(readFileSync(join(folder, file), 'utf8'));
    // A damaged file says nothing of how well languages are told apart.
    const { findings } = checkMarkdown(text, { file, rules: { 'broken-text': 'off', 'unreadable-file': 'off' } });
    return { file, text, spans, findings };
  });
}

function unmark(marked: string): { text: string; spans: Span[] } {
  const spans: Span[] = [];
  let removed = 0;
  const text = marked.replace(MARK, (mark: string, kind: string, inner: string, at: number) => {
    spans.push({ kind, start: at - removed, end: at - removed + inner.length });
    removed += mark.length - inner.length;
    return inner;
  });
  return { text, spans };
}

function isHeldOutByHash(file: string): boolean {
  return createHash('sha256').update(basename(file)).digest().readUInt8() % 3 === 0;
}

function countFiles(samples: Sample[], show: (line: string) => void): Record<string, number> {
  const having = (severity: Finding['severity']): Sample[] =>
    samples.filter(({ findings }) => findings.some((finding) => finding.severity === severity));
  const rejected = having('error');
  for (const { file, findings } of rejected) show(`rejected ${file}: ${findings.map(({ text }) => text).join(' ')}`);
  return { files: samples.length, rejected: rejected.length, warned: having('warning').length };
}

function scoreSpans(samples: Sample[], show: (line: string) => void): Record<string, number | string> {
  const owed: (Span & { isCaught: boolean })[] = [];
  let [errors, rightErrors] = [0, 0];
  for (const sample of samples) {
    const { file, text, spans } = sample;
    const ranges = errorRanges(sample);
    const right = ranges.filter((range) => {
      const marked = spans.reduce((sum, span) => sum + overlap(span, range), 0);
      const isRight = marked > 0 && range.end - range.start <= marked + SLACK;
      if (!isRight) show(`wrong ${file}: ${text.slice(range.start, range.end)}`);
      return isRight;
    });
    errors += ranges.length;
    rightErrors += right.length;
    for (const span of spans.filter(({ kind }) => OWED_KINDS.includes(kind))) {
      const isCaught = right.some((range) => overlap(span, range) > 0);
      if (!isCaught) show(`missed ${file}: ${text.slice(span.start, span.end)}`);
      owed.push({ ...span, isCaught });
    }
  }

  const caught = (spans: typeof owed): number => spans.filter(({ isCaught }) => isCaught).length;
  const byKind = OWED_KINDS.map((kind) => {
    const spans = owed.filter((span) => span.kind === kind);
    return [kind, `${caught(spans)}/${spans.length}`];
  });
  return {
    files: samples.length,
    spans: owed.length,
    recall: (caught(owed) / owed.length).toFixed(3),
    precision: (rightErrors / errors).toFixed(3),
    ...Object.fromEntries(byKind),
  };
}

function errorRanges({ text, findings }: Sample): Span[] {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const offset = (line: number, column: number): number => (lineStarts[line - 1] ?? 0) + column - 1;
  return findings
    .filter(({ severity }) => severity === 'error')
    .map(({ rule, line, column, endLine, endColumn }) => ({
      kind: rule,
      start: offset(line, column),
      end: offset(endLine, endColumn),
    }));
}

function overlap(a: Span, b: Span): number {
  return Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));
}
