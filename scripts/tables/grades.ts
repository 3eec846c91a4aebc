import { Word } from '../../src/checks/language/ja/kanji/word-kinds.ts';
import type { ChineseWord } from './chinese-words.ts';
import { isFree, type Japanese } from './japanese.ts';

/**
 * A word is graded by one number: how many times as often Chinese uses it as Japanese does. These are the least
 * ratios, chosen so that text by people has the first kind once in millions of characters, and seldom the second.
 */
const LEAST_RATIOS: [Word, number][] = [
  [Word.Chinese, 5_000],
  [Word.LikelyChinese, 1_000],
  [Word.PossiblyChinese, 100],
];

/** The least ratio in the text of software, for a word to be likely Chinese although it is not in other text. */
const LEAST_SOFTWARE_RATIO = 500;

/** A rarer word of Chinese is left out, which keeps the table small. */
const LEAST_RATE = 0.15;

/** What to add to a word's rate in Japanese for the uses that chiVe doesn't show, as measured on text by people. */
const UNSEEN_RATES = {
  /** Japanese can coin it, or calls a Chinese person or place so. */
  coinedOrName: 0.4,
  inDictionary: 0.15,
  other: 0.001,
  /** Writing on software has few of a dictionary's rare words. */
  inDictionaryAndSoftware: 0.02,
};
/** The same for two kanji that meet by chance, times the square root of the product of their rates. */
const MEETING_FACTOR = 0.0001;

/** Japanese puts these before any noun, even one of a single kanji: 各列, 両項, 本報. */
const OPEN_PREFIXES = '各毎両本全同';

/** How surely a word of Chinese, in Japanese forms, shows that a text has left Japanese. Many show nothing. */
export function grade(word: string, usage: ChineseWord, japanese: Japanese): Word | undefined {
  const { established, inSoftware, rates } = japanese;
  if (established.has(word) || inSoftware.has(word) || isNumber(word, japanese)) return undefined;
  const getRate = (text: string): number => rates.get(text) ?? 0;
  const isListed = japanese.words.has(word) || japanese.names.has(word);
  const isCoined = canBeCoined(word, japanese) || (!usage.isInDictionary && areBothFree(word, japanese));
  const unseen = UNSEEN_RATES[isCoined || usage.isName ? 'coinedOrName' : isListed ? 'inDictionary' : 'other'];
  const byChance = word.length === 2 ? Math.sqrt(getRate(word.charAt(0)) * getRate(word.charAt(1))) : 0;
  const seen = getRate(word) + MEETING_FACTOR * byChance;
  const [kind] = LEAST_RATIOS.find(([, least]) => usage.rate / (seen + unseen) >= least) ?? [];
  const isRealWord = usage.isInDictionary && !usage.isName;
  const unseenInSoftware = UNSEEN_RATES[isListed || !isRealWord ? 'inDictionaryAndSoftware' : 'other'];
  const isOfSoftware = usage.softwareRate / (seen + unseenInSoftware) >= LEAST_SOFTWARE_RATIO;
  if (kind !== Word.Chinese && isOfSoftware && !isCoined) return Word.LikelyChinese;
  // The lexicon needs the rarer words of Chinese too, to tell them from the unknown names that they look like.
  return kind ?? (isListed || isCoined || usage.rate < LEAST_RATE ? undefined : Word.Uncertain);
}

/** Whether it is a numeral and what that counts: 第二, 三年. chiVe has no rates for those, as it counts digits. */
function isNumber(word: string, japanese: Japanese): boolean {
  const first = word.charAt(0);
  return first === '第' || (japanese.numerals.has(first) && isFree(word.charAt(1), japanese));
}

/** Whether a word is two kanji that each stand alone in Japanese, and so meet by chance: その後再び. */
function areBothFree(word: string, japanese: Japanese): boolean {
  return word.length === 2 && [...word].every((kanji) => isFree(kanji, japanese));
}

/** Whether Japanese would put the word together from a word and a single kanji, as it does 総面積, 時間軸 and 各列. */
function canBeCoined(word: string, japanese: Japanese): boolean {
  const isWord = (part: string): boolean => japanese.words.has(part) || japanese.names.has(part);
  if (word.length === 2) return OPEN_PREFIXES.includes(word.charAt(0)) && japanese.nouns.has(word.charAt(1));
  return (
    (isFree(word.charAt(0), japanese) && isWord(word.slice(1))) ||
    (isWord(word.slice(0, -1)) && isFree(word.slice(-1), japanese))
  );
}
