import { CHARACTER, type Letters } from './letters.ts';

/** What it costs a fragment to leave out any stretch of the text, as a speaker skips a table or a caption. */
const SKIP = 10 * CHARACTER;

/** The fewest edits that turn `fragment` into some part of `text`, and where that part starts. */
export function fewestEdits(fragment: Letters, text: Letters): { edits: number; start: number } {
  // Working from the ends makes `row[start]` the edits for the rest of the fragment, read from `start` on.
  const row = new Int32Array(text.length + 1);
  for (let at = fragment.length - 1; at >= 0; at--) {
    const letter = fragment[at];
    let diagonal = row[text.length] as number;
    let right = diagonal + 1;
    let afterSkip = right + SKIP;
    row[text.length] = right;
    for (let start = text.length - 1; start >= 0; start--) {
      const below = row[start] as number;
      right = Math.min(diagonal + (letter === text[start] ? 0 : 1), below + 1, right + 1, afterSkip);
      afterSkip = Math.min(afterSkip, right + SKIP);
      diagonal = below;
      row[start] = right;
    }
  }
  const edits = row.reduce((least, each) => Math.min(least, each));
  return { edits, start: row.indexOf(edits) };
}
