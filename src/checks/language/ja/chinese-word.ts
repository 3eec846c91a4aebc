import { Char } from '../classes.ts';
import type { Confidence } from '../match.ts';
import { isFree } from './kanji/lexicon.ts';
import { isOrdinary, type Piece } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';

/** What one piece of a run proves as a word of Chinese. */
export function weighWord(pieces: Piece[], index: number): Confidence | undefined {
  const piece = pieces[index] as Piece;
  // Next to a name or a stray kanji, the word may be an accident inside a longer name that no dictionary has.
  const isClear = isOrdinary(pieces[index - 1]) && isOrdinary(pieces[index + 1]);
  switch (piece.kind) {
    case Word.Chinese:
      return isClear ? 'strong' : 'weak';
    case Word.LikelyChinese:
      return isClear ? 'weak' : 'faint';
    case Word.PossiblyChinese:
      // Two suffixes after a word can spell one by chance: 初期化子.
      return index > 0 && piece.type <= Char.Particle && isFree(piece.text, 0) && isFree(piece.text, 1)
        ? undefined
        : 'faint';
    default:
      return undefined;
  }
}
