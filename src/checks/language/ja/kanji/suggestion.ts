import { matchesAt } from '../../../../platform/search.ts';
import type { ScannedText } from '../../context/scanned-text.ts';
import { sliceSentence } from '../../context/sentence.ts';
import { classAt } from '../../letters/characters.ts';
import { Char } from '../../letters/classes.ts';
import { ADJECTIVES, SOFTWARE_TERMS, TRANSLATIONS } from '../tables/forms.ts';
import { type ChineseRun, isAboutSoftware } from '../weigh-context.ts';
import { lookUp } from './lexicon.ts';
import { MOST_WORDS, NUMERALS, SUFFIXES } from './phrase.ts';
import type { Token } from './segmentation.ts';
import { isAmbiguous, respell } from './spelling.ts';
import { isChinese, isInUse } from './word-kinds.ts';

/** The forms of する, which make a verb of a noun. */
export const SURU = /す[るれべ]|し[たてまな、]|さ[れせ]|せ[ずよ]|でき/y;
/** What else can come after a noun: a particle or a copula. Any other kana would inflect it, as in 围绕う. */
const AFTER_NOUN =
  /[^ぁ-ん]|$|[はがをのにもとでやへだ]|か[らも]|な[どのいくしら]|まで|より|こそ|ごと|ほど|[ぐく]らい|ばかり|しか/y;
/** These follow only adjectives: 複雑な is a word, and 悪意な is none. */
const AFTER_ADJECTIVE = /な|さ[はがをのにもとでや]/y;
/** Single kanji that Japanese joins to many words. */
export const AFFIXES = `各新再非未不全約最超大高低両年時前間版名値${SUFFIXES}`;
/** A sentence that says how something is written means each spelling as it stands: 戦斗、戰闘とも。 */
const ABOUT_SPELLING = /表記|字体|とも(?:$|書[かきく])/;
/** A lone katakana is the start of the translation, which the writer broke off: コ协程 for コルーチン. */
const AFTER_FALSE_START = /(?<=(?<![ァ-ー])[ァ-ヺ])/y;
const EXPLANATION = /[(（][ぁ-鿿]/y;
const QUOTES = /[「」『』“”]/;
const CLAUSE_END = /[|「」『』“”、，,：:；（）()！!？?]/;
const HAS_KANA = /[ぁ-ヺ]/;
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
export function suggest(scanned: ScannedText, run: ChineseRun): string | undefined {
  const { text } = scanned;
  if (!isInJapaneseSentence(scanned, run) || !isInJapanese(text, run)) return undefined;
  const japanese = findJapanese(scanned, run);
  return japanese && !isGloss(text, run, japanese) ? japanese : undefined;
}

/** Whether a word or its whole run stands beside its own Japanese: トークン（令牌）, 中国移動（中国移动）. */
function isGloss(text: string, { start, end, phrase }: ChineseRun, japanese: string): boolean {
  const squeeze = (words: string): string => words.replace(/[ (（ー]/g, '');
  const sentence = squeeze(sliceSentence(text, start, end));
  return [phrase.text, text.slice(start, end)].some((written) => {
    const fixed = squeeze(written.replace(phrase.text, japanese));
    return sentence.includes(fixed + written) || sentence.includes(written + fixed);
  });
}

function findJapanese(scanned: ScannedText, run: ChineseRun): string | undefined {
  const { text } = scanned;
  const { words, spellings, suggestion: respelled } = run.phrase;
  const end = run.start + run.phrase.start + run.phrase.text.length;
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
  if (words.some(({ text: word }, index) => !translated[index] && isAmbiguous(word, spellings[index])))
    return undefined;
  if (!translated.some(Boolean)) {
    const last = spellings.at(-1);
    const isAdjective = matchesAt(AFTER_ADJECTIVE, text, end) && (last === '的' || ADJECTIVES.includes(` ${last} `));
    return fits || words.at(-1)?.ending || isAdjective ? respelled : undefined;
  }
  const japanese = translated.map((each, index) => each ?? spellings[index]);
  return fits && !japanese.includes(undefined) && hasGlossarySense(scanned, run) ? japanese.join('') : undefined;
}

/** Whether the phrase means here what the glossary says, and isn't part of another term or of a name. */
function hasGlossarySense(scanned: ScannedText, { start, end, tokens, phrase }: ChineseRun): boolean {
  const makesTerm = (token: Token): boolean =>
    token.kind
      ? !isInUse(token.kind) && !phrase.words.includes(token)
      : token.start + 1 === phrase.start && DEGREES.includes(token.text);
  if (tokens.some(makesTerm) || matchesAt(AFTER_FALSE_START, scanned.text, start)) return false;
  // A word that is explained in brackets is being shown as it is: 視頻（ビデオ）.
  if (matchesAt(EXPLANATION, scanned.text, end)) return false;
  // Outside software, a compound often has a translation of its own: 営業成本 is 売上原価.
  const isCompound = tokens.filter(({ kind }) => kind).length > 1;
  const isSoftwareTerm = phrase.words.some(({ text }) => SOFTWARE_TERMS.includes(` ${respell(text)} `));
  return !(isCompound || isSoftwareTerm) || isAboutSoftware(scanned, start, end);
}

/** Whether the text around a run is Japanese, and not about spellings. */
function isInJapaneseSentence({ text, formatting }: ScannedText, { start, end }: ChineseRun): boolean {
  const written = text.slice(start, end);
  const sentence = sliceSentence(text, start, end);
  const link = formatting.findLink(start);
  const label = link && sliceSentence(text.slice(link.start, link.end), start - link.start, end - link.start);
  const sliceAround = (bounds: RegExp): string =>
    (label ?? sentence)
      .split(bounds)
      .find((piece) => piece.includes(written))
      ?.replace(written, '') ?? '';

  const isAllKanji = (piece: string): boolean => /\p{sc=Han}/u.test(piece) && !HAS_KANA.test(piece);
  if (ABOUT_SPELLING.test(sentence) || [CLAUSE_END, QUOTES].map(sliceAround).some(isAllKanji)) return false;
  // A link's label or a table's cell without kana may be a Chinese title, or the Chinese column of a glossary.
  const isForeign = (type: Char): boolean => type >= Char.OldForm && type <= Char.ForeignLetter && type !== Char.Latin;
  const rest = [...sentence.replace(written, '')];
  return HAS_KANA.test(sliceAround(/\|/)) || !rest.some((letter) => isForeign(classAt(letter, 0)));
}

/** Whether the phrase stands as a word would in Japanese, and is not part of a Chinese clause or of an unknown name. */
function isInJapanese(text: string, { start, end, tokens, phrase }: ChineseRun): boolean {
  const others = tokens.filter((token) => !phrase.words.includes(token));
  if (others.some(({ text: kanji, kind }) => (kind ? isChinese(kind) : !`${AFFIXES}${NUMERALS}第`.includes(kanji))))
    return false;
  // Taiwan's names keep their old forms in Japanese text: 聯発科技, 天下雜誌.
  if ((phrase.type === Char.OldForm || phrase.type === Char.Traditional) && others.some(({ kind }) => kind))
    return false;
  const count = phrase.words.filter(({ kind }) => kind).length;
  // A word or two may be a heading or a tag. Anything longer needs kana to show that it is in a Japanese sentence.
  if (count === 1 && others.length <= 1) return true;
  const isBesideKana = matchesAt(AFTER_KANA, text, start) || matchesAt(KANA, text, end);
  if (count > 0) return isBesideKana && count <= MOST_WORDS;
  // After katakana a single kanji stands for a sound, and after Latin letters for a word of software: ロシ亚, HTTP头.
  // After kanji, it must be a suffix or end a Japanese word: 人件费 and 床面积, but not 生物钟.
  const ending = respell(text.slice(end - 2, end));
  if (end - start > 1 && !SUFFIXES.includes(ending.charAt(1)) && !isInUse(lookUp(ending, 0, 2))) return false;
  return isBesideKana && end === start + phrase.start + 1 && !matchesAt(AFTER_LOANWORD, text, start);
}

function translate(list: keyof typeof TRANSLATIONS, word: string): string | undefined {
  const pairs =
    translations.get(list) ?? new Map(TRANSLATIONS[list].split(' ').map((pair) => pair.split(':') as [string, string]));
  translations.set(list, pairs);
  return pairs.get(respell(word));
}
