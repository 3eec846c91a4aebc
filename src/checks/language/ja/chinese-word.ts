import type { Confidence } from '../leaks/match.ts';
import { isFree, lookUp } from './kanji/lexicon.ts';
import { isOrdinary, type Token } from './kanji/segmentation.ts';
import { AFFIXES } from './kanji/suggestion.ts';
import { isChinese, isCommon, isInUse, Word } from './kanji/word-kinds.ts';

/** What one token of a run proves as a word of Chinese. */
export function weighWord(tokens: Token[], index: number): Confidence | undefined {
  const { kind, text } = tokens[index] as Token;
  if (!isChinese(kind)) return undefined;
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  // Two suffixes after a word can spell one by chance: 初期化子, 文字列中.
  if (previous && mayBeginWithSuffix(tokens[index] as Token) && isFree(text, 1)) return undefined;
  if (isAcrossWords(text, next)) return undefined;
  // Next to a name or a stray kanji, the word may be an accident inside a longer name that no dictionary has.
  if (kind === Word.Chinese) return isOrdinaryOrAffix(previous) && isOrdinaryOrAffix(next) ? 'strong' : 'weak';
  return isOrdinary(previous) && isOrdinary(next) && kind !== Word.Uncertain ? 'weak' : 'faint';
}

/** Whether the first kanji of a Chinese word could go with the word before it. A likely word needs a usual affix in it: 販売機型. */
export function mayBeginWithSuffix({ kind, text }: Token): boolean {
  if (kind === Word.Chinese || !isFree(text)) return false;
  return kind !== Word.LikelyChinese || [...text].some((kanji) => AFFIXES.includes(kanji));
}

/** A sure word of Chinese stays one with an affix: 各参数, 安装時. */
function isOrdinaryOrAffix(token: Token | undefined): boolean {
  return isOrdinary(token) || (token?.text.length === 1 && AFFIXES.includes(token.text));
}

/** Whether three kanji are a Japanese word and the start of the next one: 有効期 in 有効期間内. */
function isAcrossWords(text: string, next: Token | undefined): boolean {
  if (text.length !== 3 || next === undefined) return false;
  return isCommon(lookUp(text, 0, 2)) && isInUse(lookUp(text + next.text, 2, 2));
}
