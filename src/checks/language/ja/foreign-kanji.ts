import { Char } from '../classes.ts';
import type { Confidence } from '../match.ts';
import { isFree } from './kanji/lexicon.ts';
import { isOrdinary, type Piece } from './kanji/segmentation.ts';
import { respell } from './kanji/spelling.ts';
import { isCommon, Word } from './kanji/word-kinds.ts';

/** How the names of schools, firms and shops end. They keep old forms on purpose. */
const INSTITUTION = /[学學園校院社店会會館堂場聞庫]$/;
/** Chinese names have up to three characters. */
const LONGEST_NAME = 3;

/** What the forms of its kanji prove about one piece of a run. */
export function weighForms(pieces: Piece[], index: number): Confidence | undefined {
  const { text, type, kind, isRespelled } = pieces[index] as Piece;
  if (!isRespelled && (isCommon(kind) || kind === Word.Name)) return undefined;
  const isWord = kind !== undefined && kind !== Word.Name;

  switch (type) {
    case Char.Simplified:
      return isWord || !mayBeName(pieces, index) ? 'strong' : 'weak';
    case Char.Traditional:
    case Char.Unlisted:
      // People copy the names of dishes and places from Taiwan as they are.
      if (isWord) return kind === Word.PossiblyChinese ? 'weak' : 'strong';
      if (kind) return 'weak';
      // A kanji that Japanese has a form of is a slip: 產 for 産. Any other may be a dish's, unless it is among plain words.
      if (respell(text) !== text) return mayBeName(pieces, index) ? 'weak' : 'strong';
      return pieces.every((piece, at) => at === index || isCommon(piece.kind)) ? 'strong' : 'weak';
    case Char.SimplifiedVariant:
      if (!isWord) return 'faint';
      return kind === Word.Shared || kind === Word.Chinese ? 'strong' : 'weak';
    case Char.OldForm:
      return weighOldForm(pieces, index);
    case Char.Uncommon:
      return isWord && kind !== Word.PossiblyChinese ? 'weak' : 'faint';
    default:
      return undefined;
  }
}

/** A few kanji that make no word in either language are most likely someone's name. */
function mayBeName(pieces: Piece[], index: number): boolean {
  const isStray = (piece: Piece | undefined): boolean => piece !== undefined && !piece.kind && !isFree(piece.text);
  return pieces.length <= LONGEST_NAME && (isStray(pieces[index - 1]) || isStray(pieces[index + 1]));
}

/** An old form is an error only in a word that Chinese uses often, where nothing beside it suggests a name. */
function weighOldForm(pieces: Piece[], index: number): Confidence | undefined {
  const { kind, ending } = pieces[index] as Piece;
  const neighbours = [pieces[index - 1], pieces[index + 1]].filter((piece) => piece !== undefined);
  if (kind === Word.Name) return undefined;
  if (neighbours.some((piece) => piece.kind === Word.Name)) return kind && 'faint';
  if (kind === undefined || kind === Word.PossiblyChinese || ending) return 'faint';
  if (kind === Word.Chinese) return 'strong';
  if (INSTITUTION.test(pieces[index + 1]?.text ?? '')) return 'faint';
  return kind === Word.Shared && neighbours.every(isOrdinary) ? 'strong' : 'weak';
}
