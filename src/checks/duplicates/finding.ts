import type { Finding } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import type { Range } from '../../document/types.ts';
import { coverage, type Passage, type Side } from './pair.ts';
import { perReading, type Reading, type Readings } from './reading.ts';
import { MIN_PASSAGE, type Overlap } from './verdict.ts';

/** Enough of the shared text to know it again. */
const OPENING = /^[^\n\uFFFC]{1,40}/u;

/** Two unrelated sentences often end alike, so a passage tends to begin with the tail of the sentence before it. */
const TAIL = /^[^\n。]{1,16}?(?:[\n。！？]|[.!?]\s)[^\p{L}\p{N}]*(?=[\p{L}\p{N}])/u;
const MID_SENTENCE = /[\p{L}\p{N}][^\n。！？.!?]*$/u;
const LOOK_BACK = 16;

const placesOf = perReading(({ document }) => makePlacer(document.source));

/** The rule that an overlap breaks. */
export function ruleOf({ inside }: Overlap): 'duplicate' | 'reused-passage' {
  return inside.length > 0 ? 'duplicate' : 'reused-passage';
}

/** Where in its source one article's shared text begins. */
export function openingOf({ evidence }: Overlap, reading: Reading, side: Side): Range {
  const { body } = reading.document;
  // The first long passage, and not the longest, so that an edit further down leaves the finding where it was.
  const first = evidence.find(({ matched }) => matched >= MIN_PASSAGE / 2) ?? (evidence[0] as Passage);
  const { start, end } = reading.inProse(first[side]);
  const shared = body.text.slice(start, end);
  const startsMidSentence = MID_SENTENCE.test(body.text.slice(Math.max(0, start - LOOK_BACK), start));
  const skipped = (startsMidSentence && TAIL.exec(shared)?.[0].length) || 0;
  const length = OPENING.exec(shared.slice(skipped))?.[0].trimEnd().length ?? 1;
  return body.locate({ start: start + skipped, end: start + skipped + length });
}

/** The finding for an overlap, which the later article takes. */
export function findingOf(overlap: Overlap, { earlier, later }: Readings): Finding {
  // Slices of the source would keep all of it alive, for each of thousands of copies.
  const place = structuredClone(placesOf(later)(openingOf(overlap, later, 'later')));
  const { line } = placesOf(earlier)(openingOf(overlap, earlier, 'earlier'));
  const other = { file: earlier.article.file, line };
  const [here, there] = [coverage(overlap, 'later'), coverage(overlap, 'earlier')];
  const [problem, remedy] = wordingOf(overlap, `${other.file}:${other.line}`);
  const shares = `They share ${percent(here)} of this article and ${percent(there)} of that one.`;
  return {
    rule: ruleOf(overlap),
    severity: 'warning',
    file: later.article.file,
    ...place,
    message: `From line ${place.line}, ${problem}. ${shares} ${remedy}`,
    other,
    score: Number(here.toFixed(3)),
  };
}

function wordingOf({ inside }: Overlap, other: string): [problem: string, remedy: string] {
  if (inside.length === 2) return [`this is the same article as ${other}`, 'Keep one of the two.'];
  if (inside[0] === 'later') return [`this article is contained in ${other}`, 'Remove it, or link to it from there.'];
  if (inside[0] === 'earlier') return [`this article contains ${other}`, 'Link to it instead.'];
  return [`this repeats a passage of ${other}`, 'Rewrite the passage, or link to it.'];
}

function percent(share: number): string {
  return `${Math.max(1, Math.round(100 * share))}%`;
}
