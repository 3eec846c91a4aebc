import { matchesAt } from '../../../../platform/search.ts';
import { ADJECTIVES, TRANSLATIONS } from '../tables/forms.ts';
import type { ChineseRun } from '../weigh-context.ts';
import { MOST_WORDS, NUMERALS, SUFFIXES } from './phrase.ts';
import { respell } from './spelling.ts';
import { isChinese } from './word-kinds.ts';

/** The forms of する, which make a verb of a noun. */
export const SURU = /す[るれべ]|し[たてまな、]|さ[れせ]|せ[ずよ]|でき/y;
/** What else can come after a noun: a particle or a copula. Any other kana would inflect it, as in 围绕う. */
const AFTER_NOUN =
  /[^ぁ-ん]|$|[はがをのにもとでやへだ]|か[らも]|な[どのいくしら]|まで|より|こそ|ごと|ほど|[ぐく]らい|ばかり|しか/y;
/** These follow only adjectives: 複雑な is a word, and 悪意な is none. */
const AFTER_ADJECTIVE = /な|さ[はがをのにもとでや]/y;
/** Single kanji that Japanese joins to many words. */
export const AFFIXES = `各新再非未不全約最超大高低両年時前間版名値${SUFFIXES}`;
/** A word that is only glossed by another, as in トークン（令牌）, has that other this near. */
const GLOSS_REACH = 12;
const KANA = /[ぁ-ー]/y;
const AFTER_KANA = /(?<=[ぁ-ー]、?)/y;
const AFTER_LOANWORD = /(?<=[ァ-ー]|[A-Za-z] ?)/y;
/** These make another term of a word, which has a translation of its own: 大数据 is no 大データ. */
const DEGREES = '超大高低';
const COMMA = /[、，,]/y;

/** Each table of translations, from its first use on. */
const translations = new Map<string, Map<string, string>>();

/**
 * What to write in place of a run's phrase, if that is certain and makes a word in the sentence. It is the phrase's
 * translation, or else the same words in Japanese forms.
 */
export function suggest(text: string, run: ChineseRun): string | undefined {
  const { words, spellings, suggestion: respelled } = run.phrase;
  const end = run.start + run.phrase.start + run.phrase.text.length;
  if (!isInJapanese(text, run)) return undefined;
  if (words.length === run.tokens.length && matchesAt(COMMA, text, end)) {
    const connective = translate('connectives', run.phrase.text);
    if (connective) return connective;
  }

  const isVerb = matchesAt(SURU, text, end);
  const fits = isVerb || matchesAt(AFTER_NOUN, text, end);
  const translated = words.map(({ text: word }, index) => {
    const isNoun = !isVerb || index < words.length - 1;
    return translate('verbalNouns', word) ?? (isNoun ? translate('nouns', word) : undefined);
  });
  if (!translated.some(Boolean)) {
    const last = spellings.at(-1);
    const isAdjective = matchesAt(AFTER_ADJECTIVE, text, end) && (last === '的' || ADJECTIVES.includes(` ${last} `));
    return fits || words.at(-1)?.ending || isAdjective ? respelled : undefined;
  }
  if (run.tokens.some((token) => token.start + 1 === run.phrase.start && DEGREES.includes(token.text)))
    return undefined;
  const japanese = translated.map((each, index) => each ?? spellings[index]);
  const translation = japanese.join('');
  const around = text.slice(Math.max(0, run.start - GLOSS_REACH), run.end + GLOSS_REACH);
  const isGloss = [`${translation}（${run.phrase.text}`, `${run.phrase.text}（${translation}`].some((pair) =>
    around.replaceAll('(', '（').includes(pair),
  );
  return fits && !japanese.includes(undefined) && !isGloss ? translation : undefined;
}

/** Whether the phrase stands as a word would in Japanese, and is not part of a Chinese clause or of an unknown name. */
function isInJapanese(text: string, { start, end, tokens, phrase }: ChineseRun): boolean {
  const others = tokens.filter((token) => !phrase.words.includes(token));
  if (others.some(({ text: kanji, kind }) => (kind ? isChinese(kind) : !`${AFFIXES}${NUMERALS}第`.includes(kanji))))
    return false;
  const count = phrase.words.filter(({ kind }) => kind).length;
  // A word or two may be a heading or a tag. Anything longer needs kana to show that it is in a Japanese sentence.
  if (count === 1 && others.length <= 1) return true;
  const isBesideKana = matchesAt(AFTER_KANA, text, start) || matchesAt(KANA, text, end);
  // After katakana a single kanji stands for a sound, and after Latin letters for a word of software: ロシ亚, HTTP头.
  if (count === 0) return isBesideKana && end === start + phrase.start + 1 && !matchesAt(AFTER_LOANWORD, text, start);
  return isBesideKana && count <= MOST_WORDS;
}

function translate(list: keyof typeof TRANSLATIONS, word: string): string | undefined {
  const pairs =
    translations.get(list) ?? new Map(TRANSLATIONS[list].split(' ').map((pair) => pair.split(':') as [string, string]));
  translations.set(list, pairs);
  return pairs.get(respell(word));
}
