import type { Range } from '../../document/types.ts';

/** A word or phrase as a page shows it: a range of the text of its block. */
export interface Shown extends Range {
  block: string;
}

/** How far a source agrees with a page, going one way from a word that they share. */
interface Side {
  /** How many letters they have in common. */
  shared: number;
  /** The offset in the source just beyond the last of those. */
  reach: number;
  /** What follows the letters in common: more letters at once, a `gap` of punctuation, or the `end` of the text. */
  page: Ending;
  source: Ending;
}

type Ending = 'letter' | 'gap' | 'end';

/** Twelve letters in common on one side of a word are no accident. */
const ENOUGH_LETTERS = 12;
/** Letters that lie farther apart than this belong to different texts. */
const LONGEST_GAP = 300;
/** What ends a string, an item, a cell or a line in a source, or begins an expression whose text is not there. */
const SOURCE_END = /[\n<>"'|｜·•,[\]{}]/;
/** Markup, code and addresses are in ASCII, so the other letters are what a source and its page have in common. */
const LETTER = /[^\P{L}\0-\x7f]/u;

/** What is looked for in the sources. It is short, because markup may stand in the middle of a longer phrase. */
export function findAnchor({ block, start, end }: Shown): string {
  return /^(?:\w+|.\p{L}?)/su.exec(block.slice(start, end))?.[0] ?? '';
}

/** How well a place in a source agrees with what a page shows. */
export interface Agreement {
  /** How many letters they have in common. */
  shared: number;
  /** On how many sides both texts end together. */
  edges: number;
  /** They have letters in common beyond the shown phrase itself. */
  hasContext: boolean;
  /** Where the phrase ends in the source. */
  end: number;
}

/** Compares what a page shows with a place in a source that has its anchor. Absent if the page can't have it from there. */
export function compare(shown: Shown, source: string, at: number): Agreement | undefined {
  const { block, start, end } = shown;
  const { length } = findAnchor(shown);
  const after = compareSide(block, start + length, source, at + length, 1);
  const before = compareSide(block, start - 1, source, at - 1, -1);
  const shared = before.shared + after.shared;
  if (![before, after].every((side) => mayEnd(side, shared))) return undefined;

  // The source has to hold most of the first word, and not just begin as it does.
  const word = /^\p{L}*/u.exec(block.slice(start, end))?.[0] ?? '';
  if (after.shared < ENOUGH_LETTERS && (length + after.shared) * 2 < word.length) return undefined;

  const text = block.slice(start, end);
  const edges = [before, after].filter((side) => side.page === 'end' && side.source === 'end').length;
  return {
    hasContext: before.shared > 0 || length + after.shared > [...text.matchAll(/\p{L}/gu)].length,
    shared,
    edges,
    end: source.startsWith(text, at) ? at + text.length : Math.min(after.reach, at + word.length || at + length),
  };
}

/** Whether there is a good reason for the two texts to part here. */
function mayEnd({ shared, page, source }: Side, sharedInAll: number): boolean {
  // A template may put a field into a sentence of its own.
  if (shared === ENOUGH_LETTERS || source === 'end') return true;
  if (sharedInAll === 0) return page === 'end' && source === 'gap';
  // An excerpt may be cut anywhere.
  return page === 'end' || (page === 'gap' && source === 'gap');
}

function compareSide(block: string, inBlock: number, source: string, inSource: number, step: 1 | -1): Side {
  let [pageAt, sourceAt] = [inBlock, inSource];
  for (let shared = 0; ; shared++) {
    const [pageNext, sourceNext] = [findLetter(block, pageAt, step), findLetter(source, sourceAt, step)];
    if (shared === ENOUGH_LETTERS || pageNext < 0 || block[pageNext] !== source[sourceNext]) {
      const gap = step > 0 ? source.slice(sourceAt, sourceNext) : source.slice(sourceNext + 1, sourceAt + 1);
      return {
        shared,
        reach: sourceAt,
        page: pageNext < 0 ? 'end' : pageNext === pageAt ? 'letter' : 'gap',
        source: sourceNext < 0 || SOURCE_END.test(gap) ? 'end' : gap ? 'gap' : 'letter',
      };
    }
    [pageAt, sourceAt] = [pageNext + step, sourceNext + step];
  }
}

/** The index of the next letter in one direction, or -1. */
function findLetter(text: string, from: number, step: 1 | -1): number {
  for (let at = from; at >= 0 && at < text.length && Math.abs(at - from) < LONGEST_GAP; at += step) {
    if (text.charCodeAt(at) > 0x7f && LETTER.test(text.charAt(at))) return at;
  }
  return -1;
}
