import type { Confidence } from '../match.ts';
import { isFree } from './kanji/lexicon.ts';
import { isOrdinary, type Piece } from './kanji/segmentation.ts';
import { isChinese, Word } from './kanji/word-kinds.ts';

/** What one piece of a run proves as a word of Chinese. */
export function weighWord(pieces: Piece[], index: number): Confidence | undefined {
  const { kind, text } = pieces[index] as Piece;
  if (!isChinese(kind)) return undefined;
  const [previous, next] = [pieces[index - 1], pieces[index + 1]];
  // Two suffixes after a word can spell one by chance: 初期化子, 文字列中.
  if (kind !== Word.Chinese && previous && isFree(text, 0) && isFree(text, 1)) return undefined;
  // Next to a name or a stray kanji, the word may be an accident inside a longer name that no dictionary has.
  const isClear = isOrdinary(previous) && isOrdinary(next);
  if (kind === Word.Chinese) return isClear ? 'strong' : 'weak';
  return isClear && kind !== Word.Uncertain ? 'weak' : 'faint';
}
