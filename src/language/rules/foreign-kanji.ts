import { Char, isCommon, Word } from '../classes.ts';
import { isFree } from '../kanji/lexicon.ts';
import { WORD_SUFFIXES } from '../kanji/phrase.ts';
import type { Piece } from '../kanji/segmentation.ts';
import type { Evidence } from '../types.ts';

/** How the names of schools, firms and shops end. They keep old forms on purpose. */
const INSTITUTION = /[学學園校院社店会會館堂場聞庫]$/;

/** What the forms of its kanji prove about one piece of a run. */
export function weighForms(pieces: Piece[], index: number): Evidence | undefined {
  const { type, kind, isRespelled } = pieces[index] as Piece;
  if (!isRespelled && (isCommon(kind) || kind === Word.Name)) return undefined;
  const isWord = kind !== undefined && kind !== Word.Name;

  switch (type) {
    case Char.Simplified:
      // Kanji that make no word in either language are most likely someone's name.
      return isWord ||
        (isWordOrEdge(pieces[index - 1]) && isWordOrEdge(pieces[index + 1])) ||
        pieces.length > LONGEST_NAME
        ? 'strong'
        : 'weak';
    case Char.Traditional:
      return isWord || (pieces.length === 1 && kind === undefined) ? 'strong' : 'weak';
    case Char.Unlisted:
      return isWord ? 'strong' : 'weak';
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

/** Chinese names have up to three characters. */
const LONGEST_NAME = 3;

function isWordOrEdge(piece: Piece | undefined): boolean {
  return piece === undefined || piece.kind !== undefined || isFree(piece.text);
}

/** An old form is an error only in a word that Chinese uses often, where nothing beside it suggests a name. */
function weighOldForm(pieces: Piece[], index: number): Evidence | undefined {
  const { kind, ending } = pieces[index] as Piece;
  const neighbours = [pieces[index - 1], pieces[index + 1]].filter((piece) => piece !== undefined);
  if (kind === Word.Name) return undefined;
  if (neighbours.some((piece) => piece.kind === Word.Name)) return kind && 'faint';
  if (kind === undefined || kind === Word.PossiblyChinese || ending) return 'faint';
  if (kind === Word.Chinese) return 'strong';
  const isPlain = neighbours.every((piece) => piece.kind || WORD_SUFFIXES.includes(piece.text));
  return kind === Word.Shared && isPlain && !INSTITUTION.test(pieces[index + 1]?.text ?? '') ? 'strong' : 'weak';
}
