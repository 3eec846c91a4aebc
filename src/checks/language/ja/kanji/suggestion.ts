import { classAt } from '../../characters.ts';
import { Char } from '../../classes.ts';
import { matchesAt } from '../../context.ts';
import { TRANSLATIONS } from '../tables/forms.ts';
import type { ChineseRun } from '../weigh-context.ts';
import { MOST_WORDS } from './phrase.ts';
import { respell } from './spelling.ts';
import { isChinese } from './word-kinds.ts';

/** The forms of する, which make a verb of a noun. */
export const SURU = /す[るれべ]|し[たてまな、]|さ[れせ]|せ[ずよ]|でき/y;
/** What else can come after a noun: a particle or a copula. Any other kana would inflect it, as in 围绕う. */
const AFTER_NOUN =
  /[^ぁ-ん]|$|[はがをのにもとでやへだ]|か[らも]|な[どのいくしら]|まで|より|こそ|ごと|ほど|[ぐく]らい|ばかり|しか/y;
/** These follow adjectives as well, which a translation may not be. */
const AFTER_ADJECTIVE = /な|さ[はがをのにもとでや]/y;
const PREFIXES = '各新再非未不全約第最超高低両一二三四五六七八九十百千万数';
const KANA = /[ぁ-ー]/y;
const AFTER_KANA = /(?<=[ぁ-ー]、?)/y;
const COMMA = /[、，,]/y;

/**
 * What to write in place of a run's phrase, if that is certain and makes a word in the sentence. It is the phrase's
 * translation, or else the same words in Japanese forms.
 */
export function suggest(text: string, run: ChineseRun): string | undefined {
  const { words, spellings, suggestion: respelled } = run.phrase;
  const end = run.start + run.phrase.start + run.phrase.text.length;
  if (!isInJapanese(text, run)) return undefined;
  if (words.length === run.pieces.length && matchesAt(COMMA, text, end)) {
    const connective = translate('connectives', run.phrase.text);
    if (connective) return connective;
  }

  const isVerb = matchesAt(SURU, text, end);
  const fits = isVerb || matchesAt(AFTER_NOUN, text, end);
  const translations = words.map(({ text: word }, index) => {
    const isNoun = !isVerb || index < words.length - 1;
    return translate('verbalNouns', word) ?? (isNoun ? translate('nouns', word) : undefined);
  });
  if (!translations.some(Boolean))
    return fits || words.at(-1)?.ending || matchesAt(AFTER_ADJECTIVE, text, end) ? respelled : undefined;
  const japanese = translations.map((each, index) => each ?? spellings[index]);
  return fits && !japanese.includes(undefined) ? japanese.join('') : undefined;
}

/** Whether the phrase stands as a word would in Japanese, and is not part of a Chinese clause or of an unknown name. */
function isInJapanese(text: string, { start, end, pieces, phrase }: ChineseRun): boolean {
  const others = pieces.filter((piece) => !phrase.words.includes(piece));
  if (others.some(({ text: kanji, kind }) => (kind ? isChinese(kind) : !PREFIXES.includes(kanji)))) return false;
  const count = phrase.words.filter(({ kind }) => kind).length;
  // One word by itself may be a heading or a tag. Anything else needs kana to show that it is in a Japanese sentence.
  if (count === 1 && others.length === 0) return true;
  const isBesideKana = matchesAt(AFTER_KANA, text, start) || matchesAt(KANA, text, end);
  // A single kanji after katakana stands for the sound of its end: ロシ亚.
  if (count === 0)
    return isBesideKana && end === start + phrase.start + 1 && classAt(text, start - 1) !== Char.Katakana;
  return isBesideKana && count <= MOST_WORDS;
}

function translate(list: keyof typeof TRANSLATIONS, word: string): string | undefined {
  const pairs = TRANSLATIONS[list];
  const at = pairs.indexOf(` ${respell(word)}:`);
  return at < 0 ? undefined : pairs.slice(at + word.length + 2, pairs.indexOf(' ', at + 1));
}
