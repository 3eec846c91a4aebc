import type { Range } from '../../document/types.ts';

/** A stretch of text in which one unit comes again and again. */
export interface Loop extends Range {
  unit: string;
  count: number;
}

/** The least that is a loop: a phrase ten times in a row, lines fifteen times as in no refrain, or a passage five times. */
const LOOPS = [
  { count: 10, length: 150, spansLines: false },
  { count: 15, length: 150, spansLines: true },
  { count: 5, length: 1000, spansLines: true },
];

/** The text is sampled this often, which no loop of the least length can slip through. */
const STEP = 120;

/** A sample this long seldom comes again by chance. */
const SAMPLE_LENGTH = 6;

/**
 * How far the samples, in turn, look for their next copy, and so the longest unit that each can find. A loop of long
 * units is long itself, so every fourth sample is enough for those.
 */
const REACHES = [400, 64, 64, 64];

/** Finds the loops in a text. It looks for the next copy of a sample, and sees how far the text repeats at that distance. */
export function findLoops(text: string): Loop[] {
  const loops: Loop[] = [];
  /** Where the last repetition ended. Nothing before it is looked at again, which keeps the search linear. */
  let done = 0;
  for (let at = 0, turn = 0; at < text.length; at = Math.max(at + STEP, done), turn++) {
    const ahead = text.slice(at + 1, at + SAMPLE_LENGTH + (REACHES[turn % REACHES.length] as number));
    const period = ahead.indexOf(text.slice(at, at + SAMPLE_LENGTH)) + 1;
    if (period === 0) continue;
    let start = at;
    let end = at + period;
    while (start > done && text[start - 1] === text[start - 1 + period]) start--;
    while (end < text.length && text[end] === text[end - period]) end++;
    if (end - start < 2 * period) continue;
    done = end;

    const unit = text.slice(start, start + period);
    const count = Math.round((end - start) / period);
    const isLoop = LOOPS.some(
      (least) => count >= least.count && end - start >= least.length && (least.spansLines || !unit.includes('\n')),
    );
    if (isLoop) loops.push({ start, end, unit, count });
  }
  return loops;
}
