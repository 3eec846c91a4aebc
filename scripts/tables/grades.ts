import { Word } from '../../src/checks/language/ja/kanji/word-kinds.ts';
import type { Japanese } from './japanese.ts';
import type { ChineseWord } from './sources/jieba.ts';

// Occurrences of a word in jieba's corpus.
/** About the 1,500 commonest words. */
export const EVERYWHERE = 5_000;
/** About the 6,000 commonest words. */
export const FREQUENT = 1_000;
/** About the 20,000 commonest. */
export const USUAL = 200;
/** Below this, a word of three characters is mostly a name or a phrase. */
const OCCASIONAL = 30;
/** jieba gives 3 or less to the words that it took from other lists and never counted. */
const COUNTED = 4;

// Occurrences of a word in the messages of Chinese software, some 600,000 characters.
/** About the 100 commonest words. */
const BASIC_TERM = 500;
/** About the 200 commonest. */
const KEY_TERM = 250;
/** About the 500 commonest. */
export const CENTRAL_TERM = 100;
/** About the 800 commonest. */
const FAVOURITE_TERM = 50;
/** About the 1,500 commonest. */
export const USUAL_TERM = 15;
/** Fewer could be accidents of splitting. */
export const RECURRING_TERM = 3;

/** From the least sure to the surest. */
const GRADES = [undefined, Word.PossiblyChinese, Word.LikelyChinese, Word.Chinese];

const NAME_TAG = /^n[rstz]/;
/** Conjunctions, adverbs, prepositions and pronouns. */
const FUNCTION_TAG = /^[cdpr]$/;

/** How surely a word of Chinese, in Japanese forms, shows that a text has left Japanese. Many show nothing. */
export function grade(word: string, usage: ChineseWord, japanese: Japanese): Word | undefined {
  const grades = [gradeInGeneral(word, usage, japanese), gradeInSoftware(word, usage, japanese)];
  return GRADES.findLast((each) => grades.includes(each));
}

/** The same, going by software alone: Chinese programs use the word, and the same programs in Japanese never do. */
export function gradeInSoftware(word: string, usage: ChineseWord, japanese: Japanese): Word | undefined {
  const { attested, established, abbreviated, inSoftware, words, names, numerals, productive } = japanese;
  if (usage.inSoftware < RECURRING_TERM || numerals.has(word.charAt(0)) || word.startsWith('第')) return undefined;
  if ([attested, established, abbreviated, inSoftware].some((known) => known.has(word))) return undefined;
  const from = (...least: number[]): Word | undefined =>
    GRADES[least.filter((each) => usage.inSoftware >= each).length];

  if (words.has(word) || names.has(word)) return from(USUAL_TERM, KEY_TERM, BASIC_TERM);
  const coined = coinage(word, usage.tag, japanese);
  if (coined === 'easy') {
    const isNatural = word.length === 2 || (productive.has(word.charAt(2)) && attested.has(word.slice(0, 2)));
    if (isNatural) return undefined;
    // Japanese says 目的地 and 大部分 too, so a compound of its own words has to be a favourite of Chinese software.
    const isHomely = attested.has(word.slice(0, 2)) || attested.has(word.slice(1));
    return from(isHomely ? FAVOURITE_TERM : RECURRING_TERM, CENTRAL_TERM);
  }
  // No dictionary vouches that such a pair is a word at all.
  if (usage.frequency === 0) return coined === 'none' ? from(RECURRING_TERM, USUAL_TERM) : undefined;
  // OpenCC's list is a second witness.
  if (usage.isTerm)
    return from(RECURRING_TERM, RECURRING_TERM, usage.frequency >= OCCASIONAL ? RECURRING_TERM : USUAL_TERM);
  if (coined === 'possible') return from(RECURRING_TERM, USUAL_TERM, KEY_TERM);
  // Two kanji that are each a word can meet by chance.
  const canMeet = [...word].every((kanji) => isFree(kanji, japanese));
  return from(RECURRING_TERM, canMeet ? USUAL_TERM : RECURRING_TERM, canMeet ? CENTRAL_TERM : USUAL_TERM);
}

function gradeInGeneral(word: string, usage: ChineseWord, japanese: Japanese): Word | undefined {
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
  const { words, names, prefixes, suffixes, numerals, counters } = japanese;
  const [first, last] = [word.charAt(0), word.slice(-1)];
  const [head, tail] = [word.slice(0, -1), word.slice(1)];
  const isWord = (part: string): boolean => words.has(part) || names.has(part);

  if ([...word].every((kanji) => numerals.has(kanji) || kanji === '第')) return 'easy';
  if (word.length === 2) {
    if ((numerals.has(first) && isFree(last, japanese)) || (counters.has(first) && '前後'.includes(last)))
      return 'easy';
    return (prefixes.has(first) && isFree(last, japanese)) || (isFree(first, japanese) && suffixes.has(last))
      ? 'possible'
      : 'none';
  }
  if ((isWord(head) && suffixes.has(last)) || (prefixes.has(first) && isWord(tail))) return 'easy';
  const isCompound = (isWord(head) && isFree(last, japanese)) || (isFree(first, japanese) && isWord(tail));
  if (isCompound && !FUNCTION_TAG.test(tag)) return 'easy';
  if (coinage(head, tag, japanese) === 'easy' || coinage(tail, tag, japanese) === 'easy') return 'easy';
  return isWord(head) || isWord(tail) || [...word].every((kanji) => isFree(kanji, japanese)) ? 'possible' : 'none';
}

function isFree(kanji: string, { nouns, prefixes, suffixes }: Japanese): boolean {
  return nouns.has(kanji) || suffixes.has(kanji) || prefixes.has(kanji);
}

/** Whether jieba takes the word for the name of a person, a place or a body. */
export function isChineseName({ tag, isTerm }: ChineseWord): boolean {
  return !isTerm && NAME_TAG.test(tag);
}
