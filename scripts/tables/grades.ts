import { Word } from '../../src/language/classes.ts';
import type { Japanese } from './japanese.ts';
import type { ChineseWord } from './sources/jieba.ts';

// Occurrences of a word in jieba's corpus.
/** About the 1,500 commonest words. */
const EVERYWHERE = 5_000;
/** About the 6,000 commonest words. */
export const FREQUENT = 1_000;
/** About the 20,000 commonest. */
export const USUAL = 200;
/** Below this, a word of three characters is mostly a name or a phrase. */
const OCCASIONAL = 30;
/** jieba gives 3 or less to the words that it took from other lists and never counted. */
const COUNTED = 4;

const NAME_TAG = /^n[rstz]/;
/** Conjunctions, adverbs, prepositions and pronouns. */
const FUNCTION_TAG = /^[cdpr]$/;

/** How surely a word of Chinese, in Japanese forms, shows that a text has left Japanese. Many show nothing. */
export function grade(word: string, usage: ChineseWord, japanese: Japanese): Word | undefined {
  const { frequency, tag, isTerm } = usage;
  if (!isTerm && frequency < (word.length === 2 ? COUNTED : OCCASIONAL)) return undefined;
  const isName = isChineseName(usage);
  const coined = coinage(word, tag, japanese);
  const possiblyFrom = (least: number): Word | undefined => (frequency >= least ? Word.PossiblyChinese : undefined);

  if (japanese.words.has(word)) {
    if (japanese.attested.has(word) || isName || coined === 'easy') return undefined;
    if (japanese.established.has(word)) return possiblyFrom(EVERYWHERE);
    const isTelling = isTerm || (frequency >= EVERYWHERE && FUNCTION_TAG.test(tag));
    return isTelling && frequency >= FREQUENT ? Word.LikelyChinese : possiblyFrom(isTerm ? 0 : FREQUENT);
  }
  // Japanese coins 可視化 as Chinese does, but a term with no simplified form would otherwise go unseen: 文件名.
  if (coined === 'easy') return isTerm && usage.spelling === word ? Word.PossiblyChinese : undefined;
  if (japanese.names.has(word)) {
    return !isName || japanese.transliterations.has(word) ? possiblyFrom(FREQUENT) : undefined;
  }

  if (isName) return possiblyFrom(coined === 'none' ? OCCASIONAL : USUAL);
  if (isTerm) return frequency >= (coined === 'none' ? USUAL : FREQUENT) ? Word.Chinese : Word.LikelyChinese;
  if (coined === 'possible') return frequency >= EVERYWHERE ? Word.LikelyChinese : possiblyFrom(OCCASIONAL);
  if (frequency >= FREQUENT) return Word.Chinese;
  return frequency >= USUAL ? Word.LikelyChinese : Word.PossiblyChinese;
}

/** How readily Japanese would put the word together from its own parts, as it does 第二, 各行 and 開発者. */
function coinage(word: string, tag: string, japanese: Japanese): 'easy' | 'possible' | 'none' {
  const { words, names, nouns, prefixes, suffixes, numerals, counters } = japanese;
  const [first, last] = [word.charAt(0), word.slice(-1)];
  const [head, tail] = [word.slice(0, -1), word.slice(1)];
  const isFree = (kanji: string): boolean => nouns.has(kanji) || suffixes.has(kanji) || prefixes.has(kanji);
  const isWord = (part: string): boolean => words.has(part) || names.has(part);

  if ([...word].every((kanji) => numerals.has(kanji) || kanji === '第')) return 'easy';
  if (word.length === 2) {
    if ((numerals.has(first) && isFree(last)) || (counters.has(first) && '前後'.includes(last))) return 'easy';
    return (prefixes.has(first) && isFree(last)) || (isFree(first) && suffixes.has(last)) ? 'possible' : 'none';
  }
  if ((isWord(head) && suffixes.has(last)) || (prefixes.has(first) && isWord(tail))) return 'easy';
  const isCompound = (isWord(head) && isFree(last)) || (isFree(first) && isWord(tail));
  if (isCompound && !FUNCTION_TAG.test(tag)) return 'easy';
  if (coinage(head, tag, japanese) === 'easy' || coinage(tail, tag, japanese) === 'easy') return 'easy';
  return isWord(head) || isWord(tail) || [...word].every(isFree) ? 'possible' : 'none';
}

/** Whether jieba takes the word for the name of a person, a place or a body. */
export function isChineseName({ tag, isTerm }: ChineseWord): boolean {
  return !isTerm && NAME_TAG.test(tag);
}
