import { Char } from '../classes.ts';
import { isFree } from './lexicon.ts';
import { mostForeign, type Piece } from './segmentation.ts';
import { japaneseForms, japaneseSpelling } from './spelling.ts';

/** The stretch of a run that a finding shows. */
export interface Phrase {
  /** Where it starts in the run. */
  start: number;
  text: string;
  /** The most foreign class among its kanji. */
  type: Char;
  /** The Japanese for all of it, where that is certain. */
  suggestion: string | undefined;
  /** A word in it that has a certain Japanese spelling, and that spelling. */
  hint: [string, string] | undefined;
}

/** Suffixes that make one word with what they follow, in both languages. */
export const WORD_SUFFIXES = '者性化率的';

/** Widens the pieces from `first` to `last` to whole words: 开发 takes in its 者. `next` is the kana after the run. */
export function phraseOf(pieces: Piece[], first: number, last: number, next: string): Phrase {
  const isBound = (piece: Piece | undefined): boolean => piece !== undefined && !piece.kind && !isFree(piece.text);
  const isSuffix = (piece: Piece | undefined): boolean =>
    piece?.text.length === 1 && WORD_SUFFIXES.includes(piece.text);
  let [from, to] = [first, last + 1];
  while (isBound(pieces[from - 1])) from--;
  while (isBound(pieces[to]) || isSuffix(pieces[to])) to++;
  const words = pieces.slice(from, to);

  const spellings = words.map((piece, index) => {
    if (piece.kind) return japaneseSpelling(piece.text + piece.ending)?.slice(0, piece.text.length);
    if (piece.type >= Char.OldForm) return words.length === 1 ? spellLone(piece.text) : undefined;
    // Only before な or に is 的 surely the Japanese suffix.
    const isJapanese =
      piece.text !== '的' || (to === pieces.length && index === words.length - 1 && /[なに]/.test(next));
    return index > 0 && isSuffix(piece) && isJapanese ? piece.text : undefined;
  });
  const text = words.map((piece) => piece.text).join('');
  const whole = spellings.includes(undefined) ? text : spellings.join('');
  const hinted = words.findIndex((piece, index) => (spellings[index] ?? piece.text) !== piece.text);
  return {
    start: words[0]?.start ?? 0,
    text,
    type: mostForeign(text),
    suggestion: whole === text ? undefined : whole,
    hint: hinted < 0 ? undefined : [words[hinted]?.text ?? '', spellings[hinted] ?? ''],
  };
}

/** Chinese prepositions have Japanese forms too, but those would make no sense in their place. */
const PREPOSITIONS = '为為对對从從与與给給于过過还将將';

function spellLone(kanji: string): string | undefined {
  const [form, rival] = japaneseForms(kanji);
  return form && !rival && isFree(form) && !PREPOSITIONS.includes(kanji) ? form : undefined;
}
