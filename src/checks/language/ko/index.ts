import { HIDDEN } from '../../../document/prose.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import { listReadings } from '../ja/kanji/hangul.ts';
import type { Match } from '../leaks/match.ts';
import { isInBrackets, makeProfile, matchHanOrKana } from '../leaks/other-scripts.ts';
import type { Profile } from '../leaks/profile.ts';
import { KANA } from '../letters/characters.ts';
import { KOREAN, SIMPLIFIED } from '../locales/locale.ts';
import { findKind } from '../zh/forms.ts';

const HANGUL = /[가-힣]/;
/** Headlines abbreviate countries, parties and offices, and join them: 韓美 정상회담, 與野, 對中 수출. */
const ABBREVIATIONS = /^[韓美中日北南英獨佛露伊印加濠臺與野靑檢軍警對反親脫前現故新舊非]{1,3}$/;
/** Headlines also end words with these: 전년比, 중국發, 삼성家. */
const SUFFIX = /^[比發行家株社氏市道郡區産產型式用派戰說版系街港]$/;
/** The grammar of Chinese and Japanese, which abbreviates nothing. */
const FUNCTION_WORD = /^[的了是在也及或很更就但而把被后]$/;
/** These end words in Chinese and Japanese, and Korean writes them in Hangul. */
const ENDING = /^[和等性化]$/;
/** One syllable at the start of a word, which is half a word before a hanja: 학術. */
const FIRST_SYLLABLE = /(?<![가-힣])[가-힣]$/;

/** Korean. */
export function makeKorean(): Profile {
  return makeProfile(KOREAN, { matchPhrase });
}

/** Korean uses hanja as a gloss, as in 극적(劇的), and singly as an abbreviation, as in 美 정부. */
function matchPhrase(scanned: ScannedText, start: number, end: number): Match | undefined {
  const { text } = scanned;
  const phrase = text.slice(start, end);
  const isHanja = !KANA.test(phrase) && ![...phrase].some((each) => findKind(each) === SIMPLIFIED);
  if (!isHanja) return matchHanOrKana(scanned, start, end);
  if (isInBrackets(text, start) || ABBREVIATIONS.test(phrase) || isGloss(text, start, end)) return undefined;
  if (phrase.length > 1 || FUNCTION_WORD.test(phrase)) return matchHanOrKana(scanned, start, end);
  // An abbreviation stands alone or begins a word. After Hangul, a hanja takes the place of a syllable: 분析, 효과的.
  if (!HANGUL.test(text.charAt(start - 1))) return matchHanOrKana(scanned, start, end, 'faint');
  if (SUFFIX.test(phrase)) return undefined;
  const isSure =
    HANGUL.test(text.charAt(end)) ||
    ENDING.test(phrase) ||
    FIRST_SYLLABLE.test(text.slice(Math.max(0, start - 2), start));
  return matchHanOrKana(scanned, start, end, isSure ? 'strong' : 'weak');
}

/** Whether hanja spell the word just before them, with nothing or a tag between: 극적劇的, 주입<sup>注入</sup>. */
function isGloss(text: string, start: number, end: number): boolean {
  const wordEnd = text[start - 1] === HIDDEN ? start - 1 : start;
  const word = text.slice(Math.max(0, wordEnd - (end - start)), wordEnd);
  // Only the readings of common hanja are known, so one that fits is enough.
  return (
    /^[가-힣]+$/.test(word) &&
    [...word].some((syllable, index) => listReadings(syllable).includes(text.charAt(start + index)))
  );
}
