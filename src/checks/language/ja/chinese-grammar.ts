import { HIDDEN } from '../../../document/prose.ts';
import { matchesAt } from '../../../platform/search.ts';
import { touchesWord } from '../context/context.ts';
import type { Confidence } from '../leaks/match.ts';
import { classAt, isKanji } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import type { Token } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';

/** With 的 before it, this is the Chinese for と同時に. */
export const SIMULTANEOUSLY = '同時';

/** Compound postpositions, which take の before a noun and never 的. */
const AFTER_POSTPOSITION =
  /(?<=にとって|として|について|において|における|に対して|に対する|に関する|による|によって|ため)/y;
/** Chinese joins a clause or a pronoun to a noun with 的. Casual Japanese can too, but nearly always adds な. */
const AFTER_CLAUSE_OR_CODE =
  /(?<=する|した|され[たる]|ない|あなた|たち|など|[はがを]|[^も]の|[\uFFFC）)] ?|[A-Za-z] )/y;
const NOUN_SUFFIXES = ['者', '性', '化'];
const BEFORE_SIMULTANEOUSLY = /同[時时][に、，]/y;
/** Loanwords that make a term with 和, a sum: ゼロ和ゲーム. */
const AFTER_SUMMED = /(?<=ゼロ|ベクトル|ビット|チェック|クロネッカー|リーマン)/y;
/** The Japanese suffix 的 makes an adjective. No case particle or copula can follow it. */
const NOT_AFTER_SUFFIX = /[のはをが是]/y;
/** 了 is also a given name, and the verb of 了える and 了とする. */
const NAME_OR_VERB_ENDING = /さん|くん|氏|[えわるりっうつ]|と[しす]/y;
/** The end of a verb or an adjective, where Chinese would put 了: kana that are no particle. */
const AFTER_PREDICATE = /(?<=[ぁ-ん])(?<![のとはがもにをやへで])/y;

/**
 * What a lone kanji at `at` proves as a particle, copula or preposition of Chinese. Japanese has each of them too, so
 * only its place among its neighbours can tell.
 */
export function weighGrammar(text: string, at: number, tokens: Token[], index: number): Confidence | undefined {
  // A word's suffix is part of it: 開発者.
  const isAfterSuffix = index > 1 && NOUN_SUFFIXES.includes(tokens[index - 1]?.text ?? '');
  const previous = tokens[isAfterSuffix ? index - 2 : index - 1];
  const next = tokens[index + 1];
  const followsWord = isWord(previous);
  const followsNoun = previous ? followsWord : isLoanword(text, at, -1);
  const precedesNoun = next ? isWord(next) : isLoanword(text, at, 1);

  switch (text.charAt(at)) {
    case '的':
      if (matchesAt(BEFORE_SIMULTANEOUSLY, text, at + 1)) return 'strong';
      if (followsWord && matchesAt(NOT_AFTER_SUFFIX, text, at + 1)) return 'weak';
      if (previous) return followsWord && next?.ending ? 'faint' : undefined;
      if (!precedesNoun && !isKanji(classAt(text, at + 1))) return undefined;
      if (matchesAt(AFTER_POSTPOSITION, text, at)) return 'strong';
      return matchesAt(AFTER_CLAUSE_OR_CODE, text, at) ? 'weak' : 'faint';
    case '了':
      // 未完了 reads as well the other way.
      if (previous?.text.endsWith('完') || matchesAt(NAME_OR_VERB_ENDING, text, at + 1)) return undefined;
      if (isUsedInChinese(previous) || matchesAt(AFTER_PREDICATE, text, at)) return 'strong';
      return followsWord || precedesNoun ? 'weak' : undefined;
    case '是':
      // Between two words in kanji, it is also the これ of a motto: 日々是好日.
      if (text[at - 1] === '々') return undefined;
      if (followsNoun && precedesNoun) return previous && next ? 'weak' : 'strong';
      // By itself, as in a table's cell, it is a yes.
      return followsNoun || precedesNoun || !touchesWord(text, at, at + 1) ? 'weak' : undefined;
    case '和':
      // It is also a sum, and a prefix for things Japanese: 論理和演算, アジアン和モダン.
      if (isLatinOrCode(text, at, -1) && isLatinOrCode(text, at, 1)) return 'strong';
      if (!followsNoun || !precedesNoun || matchesAt(AFTER_SUMMED, text, at)) return undefined;
      // Chinese joins its own words with it: 理解和尊重.
      return isUsedInChinese(previous) && isUsedInChinese(next) ? 'strong' : 'weak';
    case '与':
      return followsNoun && precedesNoun ? 'strong' : undefined;
    case '或':
    case '及':
      // Old titles leave out its kana too, but only between kanji: 撃剣及柔術.
      if (!followsNoun || !precedesNoun) return undefined;
      return previous && next ? 'weak' : 'strong';
    case '也':
    case '在':
      return followsNoun ? 'weak' : undefined;
    default:
      // The rest come before their noun or verb, where Japanese would give them a kana: 其の, 但し.
      return precedesNoun && (!previous || followsWord) ? 'weak' : undefined;
  }
}

/**
 * Whether Japanese writing on software has no use for a particle. Most belong to old or formal prose: 其, 該, 是.
 * Engineers do put 的 after anything, and 和 for a sum beside a word in kanji. 也 ends many given names.
 */
export function isRareInSoftware(tokens: Token[], index: number): boolean {
  const particle = tokens[index]?.text;
  return particle === '和' ? tokens.length === 1 : particle !== '的' && particle !== '也';
}

function isWord(token: Token | undefined): boolean {
  return token?.kind !== undefined && token.kind !== Word.Name;
}

function isUsedInChinese(token: Token | undefined): boolean {
  return token?.kind === Word.Shared || token?.kind === Word.Chinese;
}

/** Whether a word in katakana or Latin letters, or some code, stands on one side of `at`. */
function isLoanword(text: string, at: number, side: 1 | -1): boolean {
  return classAt(text, at + side) === Char.Katakana || isLatinOrCode(text, at, side);
}

/** Chinese puts a space around those. */
function isLatinOrCode(text: string, at: number, side: 1 | -1): boolean {
  const index = text[at + side] === ' ' ? at + 2 * side : at + side;
  return classAt(text, index) === Char.Latin || text[index] === HIDDEN;
}
