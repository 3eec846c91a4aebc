import { CLASSES } from '../characters.ts';
import { Char } from '../classes.ts';
import { beginsChineseWord } from './lexicon.ts';

/** A site uses some tens of thousands of pairs of kanji, over and over. Each slot remembers the last one that fell in it. */
const SLOT_BITS = 16;
const pairs = new Int32Array(1 << SLOT_BITS);
const verdicts = new Uint8Array(1 << SLOT_BITS);

/** Whether a run of kanji could hold anything Chinese. Nineteen in twenty can't, and need not be split into words. */
export function mayBeChinese(text: string, start: number, end: number): boolean {
  let pair = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (CLASSES[code] !== Char.Kanji) return true;
    pair = (pair << 16) | code;
    if (index === start) continue;
    const slot = Math.imul(pair, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (pairs[slot] !== pair) {
      pairs[slot] = pair;
      verdicts[slot] = beginsChineseWord(text, index - 1) ? 1 : 0;
    }
    if (verdicts[slot] === 1) return true;
  }
  return false;
}
