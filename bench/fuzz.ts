import { spawnSync } from 'node:child_process';
import { mkdtempSync, openSync, readFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readDocument } from '../src/document/document.ts';
import { isArticle } from '../src/document/format.ts';
import { MAX_PARSE_MS, TOO_COMPLEX } from '../src/document/limits.ts';
import { errorMessage } from '../src/platform/errors.ts';
import { walk } from '../src/platform/walk.ts';
import { type Input, makeInput, spell } from './fuzz/inputs.ts';

const USAGE = `Usage: npx tsx bench/fuzz.ts <minutes> [folders…]

Reads generated Markdown, MDX and Markdoc, and damaged copies of the articles in the folders. Prints each input that
throws, ends the process, stalls, or takes more than linear time and is not refused. FIRST=<number> starts at another input.`;

/** Native code can end a process, so a child reads the inputs. It stops after this long, and the next takes over. */
const CHILD_MS = 30_000;
/** An input is read at two sizes, and each may run a parser to its limit more than once. */
const STALL_MS = 6 * MAX_PARSE_MS;

/** Four times the input may take this many times as long. Linear time gives 4, and quadratic time 16. */
const MAX_GROWTH = 10;
/** Shorter times are mostly noise. */
const MIN_SLOW_MS = 300;

const [minutes, ...folders] = process.argv.slice(2);
const articles = folders.flatMap((folder) =>
  walk(folder)
    .filter(isArticle)
    .map((file) => readFileSync(path.join(folder, file), 'utf8')),
);
const first = Number(process.env.FIRST ?? 0);

function report(number: number, problem: string): void {
  writeSync(1, `${number}\t${problem}\t${JSON.stringify(makeInput(number, articles))}\n`);
}

/** The processor's milliseconds for reading an input in full, or NaN if a parser's limit refuses it. */
function time(input: Input): number {
  const started = process.cpuUsage();
  const document = readDocument(spell(input), input.dialect);
  void [document.structure, document.body, document.exemptions];
  if (document.faults.some(({ message }) => message === TOO_COMPLEX.message)) return Number.NaN;
  return process.cpuUsage(started).user / 1000;
}

/** Writes each input's number to a file before reading it, so that the parent knows which was the last. */
function runChild(progressFile: string): void {
  const progress = openSync(progressFile, 'w');
  // On a busy machine, starting may have taken all its time.
  for (let number = first; number === first || performance.now() < CHILD_MS; number++) {
    writeSync(progress, String(number), 0);
    const input = makeInput(number, articles);
    try {
      const quarter = input.repeats > 0 ? time({ ...input, repeats: input.repeats >> 2 }) : Number.POSITIVE_INFINITY;
      const whole = time(input);
      if (whole > MIN_SLOW_MS && whole > MAX_GROWTH * quarter) report(number, `slow: ${quarter} ms, then ${whole} ms`);
    } catch (error) {
      report(number, `threw: ${errorMessage(error)}`);
    }
  }
}

function runParent(): void {
  const progressFile = path.join(mkdtempSync(path.join(tmpdir(), 'fuzz-')), 'progress');
  let next = first;
  while (performance.now() < Number(minutes) * 60_000) {
    const { status, signal, error } = spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
      env: { ...process.env, FIRST: String(next), PROGRESS_FILE: progressFile },
      stdio: 'inherit',
      timeout: CHILD_MS + STALL_MS,
    });
    const last = Number(readFileSync(progressFile, 'utf8'));
    if (status !== 0) report(last, error ? 'stalled' : `ended the process: ${signal ?? status}`);
    next = last + 1;
  }
  console.log(`Tried ${next - first} inputs.`);
}

if (process.env.PROGRESS_FILE) runChild(process.env.PROGRESS_FILE);
else if (Number(minutes) > 0) runParent();
else console.log(USAGE);
