import type { ScannedText } from '../context/scanned-text.ts';
import type { Match } from '../leaks/match.ts';
import { classAt, isKanji } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import { segment } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';
import { weighChineseSentence } from './weigh-context.ts';

/** Anything shorter may be a label or a motto. */
const FEWEST_KANJI = 8;
/** Japanese has each of them as a suffix or a noun, so one proves nothing. */
const FEWEST_FUNCTION_WORDS = 2;
/** How far a sentence is followed either way. Chinese goes no further without a form that Japanese lacks. */
const REACH = 60;

/** Those of the modern language. 之, 而 and 乎 are left out, as they belong to the classics that Japanese quotes. */
const FUNCTION_WORD = /^(?:[的了是和在也把就我]|是?不是|就是|也是|我的|他的)$/;
const COMMA = /[，、]/;
/** What a sentence comes after: nothing, another sentence, or the marker of a list item, heading, cell or image. */
const OPENING = /(?:^|[\n。！？|]|[-*+#>.|] |!\[)$/;

/** The match for a whole Chinese sentence, around the run from `from` to `to`, in kanji that Japanese has too. */
export function matchChineseSentence(scanned: ScannedText, from: number, to: number): Match | undefined {
  const { text } = scanned;
  let end = from;
  while (end - from < REACH && isInSentence(text, end)) end++;
  if (text[end] !== '。') return undefined;
  let start = from;
  while (to - start < REACH && isInSentence(text, start - 1)) start--;
  if (end - start < FEWEST_KANJI || !OPENING.test(text.slice(Math.max(0, start - 2), start))) return undefined;
  if (!isChinese(text.slice(start, end).split(COMMA))) return undefined;

  const confidence = weighChineseSentence(scanned, start, end);
  if (!confidence) return undefined;
  const message =
    'A Chinese sentence in Japanese text. Write it in Japanese, or mark it with a lang attribute if it is meant.';
  return { rule: 'chinese-word', start, end, confidence, script: 'Chinese', message };
}

/** A sentence with forms that Japanese lacks is reported word by word instead, with their Japanese spellings. */
function isInSentence(text: string, index: number): boolean {
  const type = classAt(text, index);
  return isKanji(type) ? type < Char.Traditional : type === Char.Neutral && COMMA.test(text.charAt(index));
}

function isChinese(clauses: string[]): boolean {
  if (clauses.join('').length < FEWEST_KANJI) return false;
  const tokens = clauses.filter(Boolean).flatMap((clause) => segment(clause, ''));
  // The lexicon has some words together with their particle: 主要的.
  const words = tokens.map(({ text, kind }) => (kind === Word.Chinese && text.endsWith('的') ? '的' : text));
  const functionWords = words.filter((word) => FUNCTION_WORD.test(word));
  return new Set(functionWords).size >= FEWEST_FUNCTION_WORDS;
}
