import { KOREAN, SIMPLIFIED } from '../locale.ts';
import type { Match } from '../match.ts';
import { isInBrackets, makeProfile, matchHanOrKana } from '../other-scripts.ts';
import type { Page } from '../page.ts';
import type { Profile } from '../profile.ts';
import { findKind } from '../zh/forms.ts';

const HANGUL = /[가-힣]/;
const KANA = /[ぁ-ゖァ-ヺ]/;
/** Headlines abbreviate countries, parties and offices, and join them: 韓美 정상회담, 與野, 對中 수출. */
const ABBREVIATIONS = /^[韓美中日北南英獨佛露伊印加濠臺與野靑檢軍警對反親脫前現故新舊非]{1,3}$/;
/** Headlines also end words with these: 전년比, 중국發, 삼성家. */
const SUFFIX = /^[比發行家株社氏市道郡區産產型式用派戰說版系街港]$/;
/** The grammar of Chinese and Japanese, which abbreviates nothing. */
const FUNCTION_WORD = /^[的了是和在也及或等性化]$/;

/** Korean. */
export function makeKorean(): Profile {
  return makeProfile(KOREAN, { matchPhrase });
}

/** Korean uses hanja as a gloss, as in 극적(劇的), and singly as an abbreviation, as in 美 정부. */
function matchPhrase(page: Page, start: number, end: number): Match | undefined {
  const { text } = page;
  const phrase = text.slice(start, end);
  const isHanja = !KANA.test(phrase) && ![...phrase].some((each) => findKind(each) === SIMPLIFIED);
  if (!isHanja) return matchHanOrKana(page, start, end);
  if (isInBrackets(text, start) || ABBREVIATIONS.test(phrase)) return undefined;
  if (phrase.length > 1) return matchHanOrKana(page, start, end);
  // An abbreviation stands alone or begins a word. After Hangul, a hanja takes the place of a syllable: 분析, 효과的.
  if (!HANGUL.test(text.charAt(start - 1))) return matchHanOrKana(page, start, end, 'faint');
  if (SUFFIX.test(phrase)) return undefined;
  const isSure = HANGUL.test(text.charAt(end)) || FUNCTION_WORD.test(phrase);
  return matchHanOrKana(page, start, end, isSure ? 'strong' : 'weak');
}
