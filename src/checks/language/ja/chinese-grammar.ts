import { classAt, isKanji } from '../characters.ts';
import { Char } from '../classes.ts';
import { matchesAt, touchesWord } from '../context.ts';
import type { Confidence } from '../match.ts';
import type { Piece } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';

/** With 的 before it, this is the Chinese for と同時に. */
export const SIMULTANEOUSLY = '同時';

/** Compound postpositions, which take の before a noun and never 的. */
const AFTER_POSTPOSITION =
  /(?<=にとって|として|について|において|における|に対して|に対する|に関する|による|によって|ため)/y;
/** Chinese joins these to a noun with 的. Casual Japanese can too, but nearly always adds な. */
const AFTER_CLAUSE_OR_CODE = /(?<=する|した|され[たる]|[\uFFFC）)] ?)/y;
const BEFORE_SIMULTANEOUSLY = /同[時时][に、，]/y;
/** The Japanese suffix 的 makes an adjective. No case particle or copula can follow it. */
const NOT_AFTER_SUFFIX = /[のはをが是]/y;
/** 了 is also a given name. */
const BEFORE_TITLE = /さん|くん|氏/y;

/**
 * What a lone kanji at `at` proves as a particle, copula or preposition of Chinese. Japanese has each of them too, so
 * only its place among its neighbours can tell.
 */
export function weighGrammar(text: string, at: number, pieces: Piece[], index: number): Confidence | undefined {
  const previous = pieces[index - 1];
  const next = pieces[index + 1];
  const followsWord = isWord(previous);
  const followsNoun = previous ? followsWord : isLoanword(text, at, -1);
  const precedesNoun = next ? isWord(next) : isLoanword(text, at, 1);

  switch (text.charAt(at)) {
    case '的':
      if (matchesAt(BEFORE_SIMULTANEOUSLY, text, at + 1)) return 'strong';
      if (previous)
        return followsWord && (next?.ending || matchesAt(NOT_AFTER_SUFFIX, text, at + 1)) ? 'faint' : undefined;
      if (!precedesNoun && !isKanji(classAt(text, at + 1))) return undefined;
      if (matchesAt(AFTER_POSTPOSITION, text, at)) return 'strong';
      return matchesAt(AFTER_CLAUSE_OR_CODE, text, at) ? 'weak' : 'faint';
    case '了':
      // 未完了 reads as well the other way.
      if (previous?.text.endsWith('完') || matchesAt(BEFORE_TITLE, text, at + 1)) return undefined;
      return followsWord ? 'strong' : precedesNoun ? 'faint' : undefined;
    case '是':
      // Between two words in kanji, it is also the これ of a motto: 日々是好日.
      if (followsNoun && precedesNoun) return previous && next ? 'weak' : 'strong';
      // By itself, as in a table's cell, it is a yes.
      return followsNoun || precedesNoun || !touchesWord(text, at, at + 1) ? 'faint' : undefined;
    case '和':
      // It is also a sum, and a prefix for things Japanese: 論理和演算, アジアン和モダン.
      if (isLatinOrCode(text, at, -1) && isLatinOrCode(text, at, 1)) return 'strong';
      return followsNoun && precedesNoun ? 'faint' : undefined;
    case '与':
      return followsNoun && precedesNoun ? 'strong' : undefined;
    case '或':
    case '及':
      return followsNoun && precedesNoun ? 'weak' : undefined;
    case '也':
    case '在':
      return followsNoun ? 'faint' : undefined;
    default:
      // The rest come before their noun or verb, where Japanese would give them a kana: 其の, 但し.
      return precedesNoun && (!previous || followsWord) ? 'faint' : undefined;
  }
}

function isWord(piece: Piece | undefined): boolean {
  return piece?.kind !== undefined && piece.kind !== Word.Name;
}

/** Whether a word in katakana or Latin letters, or some code, stands on one side of `at`. */
function isLoanword(text: string, at: number, side: 1 | -1): boolean {
  return classAt(text, at + side) === Char.Katakana || isLatinOrCode(text, at, side);
}

/** Chinese puts a space around those. */
function isLatinOrCode(text: string, at: number, side: 1 | -1): boolean {
  const index = text[at + side] === ' ' ? at + 2 * side : at + side;
  return classAt(text, index) === Char.Latin || text[index] === '\uFFFC';
}
