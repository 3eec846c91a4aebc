import type { Place } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import type { SiteProblem } from '../../core/rule.ts';
import type { Range } from '../../document/types.ts';
import { chooseRule, MIN_PASSAGE, type Overlap } from './classify.ts';
import { measureCoverage, type Passage, type Side } from './pair.ts';
import { locateInProse, type OpenArticle } from './text.ts';

/** A problem of either rule. */
export interface Repeat extends SiteProblem {
  rule: 'duplicate' | 'reused-passage';
}

/** Enough of the shared text to know it again. */
const OPENING = /^[^\n\uFFFC]{1,40}/u;

/** Two unrelated sentences often end alike, so a passage tends to begin with the tail of the sentence before it. */
const TAIL = /^[^\n。]{1,16}?(?:[\n。！？]|[.!?]\s)[^\p{L}\p{N}]*(?=[\p{L}\p{N}])/u;
const MID_SENTENCE = /[\p{L}\p{N}][^\n。！？.!?]*$/u;
const LOOK_BACK = 16;

/** Puts an overlap into words, as a problem of the later article. */
export function describeOverlap(overlap: Overlap): Repeat {
  const findPlace = (side: Side): Place =>
    overlap[side].article.placeField?.() ?? overlap[side].open().once(makeSourcePlacer)(locateOpening(overlap, side));
  // Slices of the source would keep all of it alive, for each of thousands of copies.
  const place = structuredClone(findPlace('later'));
  const other = { file: overlap.earlier.metadata.file, line: findPlace('earlier').line };
  const [here, there] = [measureCoverage(overlap, 'later'), measureCoverage(overlap, 'earlier')];
  const [problem, remedy] = chooseWords(overlap, `${other.file}:${other.line}`);
  const shares = `They share ${formatShare(here)} of this article and ${formatShare(there)} of that one.`;
  const { file, collection } = overlap.later.metadata;
  const message = `From line ${place.line}, ${problem}. ${shares} ${remedy}`;
  return { rule: chooseRule(overlap), file, collection, place, message, other, score: Number(here.toFixed(3)) };
}

function makeSourcePlacer({ document }: OpenArticle): (range: Range) => Place {
  return makePlacer(document.source);
}

/** Where in its source one article's shared text begins. */
export function locateOpening(overlap: Overlap, side: Side): Range {
  const { evidence, [side]: text } = overlap;
  const { body } = text.open().document;
  // The first long passage, and not the longest, so that an edit further down leaves the finding where it was.
  const first = evidence.find(({ matched }) => matched >= MIN_PASSAGE / 2) ?? (evidence[0] as Passage);
  const { start, end } = locateInProse(text, first[side]);
  const shared = body.text.slice(start, end);
  const startsMidSentence = MID_SENTENCE.test(body.text.slice(Math.max(0, start - LOOK_BACK), start));
  const skipped = (startsMidSentence && TAIL.exec(shared)?.[0].length) || 0;
  const length = OPENING.exec(shared.slice(skipped))?.[0].trimEnd().length ?? 1;
  return body.locate({ start: start + skipped, end: start + skipped + length });
}

function chooseWords({ inside }: Overlap, other: string): [problem: string, remedy: string] {
  if (inside.length === 2) return [`this is the same article as ${other}`, 'Keep one of the two.'];
  if (inside[0] === 'later') return [`this article is contained in ${other}`, 'Remove it, or link to it from there.'];
  if (inside[0] === 'earlier') return [`this article contains ${other}`, 'Link to it instead.'];
  return [`this repeats a passage of ${other}`, 'Rewrite the passage, or link to it.'];
}

function formatShare(share: number): string {
  return `${Math.max(1, Math.round(100 * share))}%`;
}
