import type { Range } from '../../../document/types.ts';
import { matchesAt } from '../../../platform/search.ts';
import { findContext, isInQuotation } from '../context/context.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import { classifyWord, FUNCTION_WORDS, type FunctionWord } from '../latin/function-words.ts';
import { weighVocabulary } from '../latin/vocabulary.ts';
import type { Confidence, Match } from '../leaks/match.ts';
import { classAt, isJapaneseLetter, isKanji } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';

/** A word that is talked about acts as a noun: a particle follows it, or what kind of thing it is, as in for 文. */
const MENTIONED = new RegExp(
  [
    '[がをはのにでとやへだなかっ・]|も(?!っと|ちろん)|し[たてなま]|す[るれ]|さ[れせ]|[文句節式型値側時系等版用法]',
    '演算|構文|本体|関数|属性|要素|引数|宣言|命令|変数|予約|指定|修飾|条件|形式|部分|判定|検索|記法|以[外降下上前]',
    'キー|ループ|メソッド|コマンド|オプション|ステートメント|ブロック|プロパティ|パラメー|フィールド|タグ|フラグ|クラス',
    'モジュール|パッケージ|ディレク|イベント|フック|モード|セクション|ヘッダ|オブジェクト|プレフィ|マクロ|アドレス|キャスト',
    'ページ|ゲート|コロナ',
  ].join('|'),
  'y',
);
/** An adverb can come before any word, so only these show that it is talked about, or is a name: safely パッケージ. */
const ADVERB_MENTIONED =
  /[がをはの]|と[いは言]|です|だ[。と]|パッケージ|モジュール|ライブラリ|メソッド|オプション|関数/y;
/** Beside one of these, letters are part of an identifier, a path or a contraction. */
const JOINING = /[-_./\\:@#$%&=+~'’\d]/;
/** A name and one plain word: Taro Yamada is. */
const AFTER_NAME = /^(?:[A-Z]\S* )+([^A-Z ]+)$/;
/** A full name, a copula, and the name that begins the predicate: Taro Yamada is Appleの. */
const BETWEEN_NAMES = /^(?!The |My |Your |Our )(?:[A-Z]\S* ){2,}(is|was)( [A-Z]\S*)$/;
const OPENING = /^([A-Z][a-z]+)(?: [a-z]+){0,2}$/;
/** A copula is slang in a catchphrase, and a slip in a sentence that goes on for this long. */
const SENTENCE_GOES_ON = /[^\n。！？!?」]{8}/y;
/** The rest of a full sentence. People play with English particles in headings, notes and titles, which end otherwise. */
const REST_OF_SENTENCE = /[^\n。！？!?」』）)]{2,80}[ぁ-ん]。/y;
const VERB = /[一-鿿]{2}(?:さ[れせ]|し[たてま]|する|でき)/y;
/** More English words than this are a quotation or a title, or else a matter for `untranslated`. */
const LONGEST_PHRASE = 5;

/** The part of a Latin phrase that may be foreign, and how it meets the Japanese around it. */
interface Candidate extends Range {
  /** It is the whole phrase. */
  isAlone: boolean;
  /** Where what precedes the phrase ends, and where what follows it begins. */
  previous: number;
  next: number;
  /** What follows could be its object or the rest of its clause, and is not a particle that it carries. */
  isUsed: boolean;
}

/** The match for a word of another language among the Latin words from `start` to `end`, in a Japanese sentence. */
export function matchForeignWord(scanned: ScannedText, start: number, end: number): Match | undefined {
  const { text } = scanned;
  const previous = skipSpace(text, start - 1, -1);
  const next = skipSpace(text, end, 1);
  if (!isJapaneseOrStop(text, next) && !isJapaneseOrStop(text, previous)) return undefined;

  const phrase = text.slice(start, end);
  const lead = text[next] === '、' && !FUNCTION_WORDS.has(phrase) ? classifyOpening(phrase) : undefined;
  const [, word = phrase, predicate = ''] = (!lead && splitName(phrase, text.charAt(next))) || [];
  const known = lead ?? classifyPhrase(word);
  const unknown = known ? undefined : weighVocabulary(word);
  if (!(known || unknown) || JOINING.test(text.charAt(start - 1) + text.charAt(end))) return undefined;
  if (unknown && word.split(' ').length > LONGEST_PHRASE) return undefined;

  const isUsed = predicate !== '' || (isJapaneseLetter(classAt(text, next)) && !matchesAt(MENTIONED, text, next));
  const range = { start: end - predicate.length - word.length, end: end - predicate.length };
  const candidate = { ...range, isAlone: word === phrase, previous, next, isUsed };
  const confidence = known ? weighFunctionWord(known, candidate, text) : unknown;
  const context = confidence && findContext(scanned, start, end);
  if (!confidence || context === 'labelled' || context === 'quoted' || context === 'enclosed') return undefined;

  const isEnglish = known?.language === 'English';
  const isExplained = scanned.listExplanations(start, end).some(({ tag }) => (tag === 'en') === isEnglish);
  const match: Match = {
    rule: 'foreign-word',
    ...range,
    confidence: isExplained || context === 'cited' || context === 'listed' ? 'faint' : confidence,
    script: 'Latin',
    message: describe(known),
  };
  // Accented words come in company on any page about food, and a copula as slang on any page that has some.
  if (match.confidence === 'weak' && (known ? known.role !== 'copula' : /^[a-z]+$/.test(word))) match.clue = word;
  return match;
}

function describe(known: FunctionWord | undefined): string {
  const advice = 'Write it in Japanese, or add it to `allow` if it is meant.';
  if (!known) return `A word of another language in a Japanese sentence. ${advice}`;
  if (known.role === 'adverb') return `An English adverb in a Japanese sentence. ${advice}`;
  return `${known.language} in place of a Japanese particle or connective. Write it in Japanese, or as code if it is a keyword.`;
}

function splitName(phrase: string, following: string): RegExpExecArray | null {
  if (!phrase.includes(' ')) return null;
  return AFTER_NAME.exec(phrase) ?? (following === 'の' ? BETWEEN_NAMES.exec(phrase) : null);
}

/** The role of a function word, or of a phrase that opens a clause or has nothing but function words: such as. */
function classifyPhrase(phrase: string): FunctionWord | undefined {
  const space = phrase.indexOf(' ');
  if (space < 0) return classifyWord(phrase);
  const first = FUNCTION_WORDS.get(phrase.slice(0, space));
  const words = first ? phrase.split(' ') : [];
  if (!first || words.length > LONGEST_PHRASE) return undefined;
  const isGrammar =
    first.role === 'connective' || first.role === 'copula' || words.every((word) => FUNCTION_WORDS.has(word));
  if (!isGrammar) return undefined;
  // English phrases may be code or titles, but hardly one of another language: muy importante.
  return first.language === 'English' ? { ...first, role: 'keyword' } : first;
}

/** A function word with a capital, and at most two plain words after it, before a comma: Then、 or For example、. */
function classifyOpening(phrase: string): FunctionWord | undefined {
  const first = OPENING.exec(phrase)?.[1];
  const known = first === undefined ? undefined : classifyWord(first.toLowerCase());
  return known && { ...known, role: known.role === 'adverb' && first === phrase ? 'opener' : 'lead' };
}

function weighFunctionWord({ role }: FunctionWord, candidate: Candidate, text: string): Confidence | undefined {
  const { start, end, isAlone, isUsed, previous, next } = candidate;
  const isBeforeComma = text[next] === '、' || text[next] === ',';
  const opensSentence = previous < 0 || text[previous] === '。' || text[previous] === '\n';
  const isInSentence =
    isAlone &&
    isJapaneseOrStop(text, previous) &&
    matchesAt(REST_OF_SENTENCE, text, next) &&
    !isInQuotation(text, start);
  const asKeyword = isUsed || (isAlone && text.startsWith(' \uFFFC', next - 1)) ? 'faint' : undefined;

  switch (role) {
    case 'connective':
      return isAlone && (isUsed || isBeforeComma || text.slice(start, end).includes(' ')) ? 'strong' : 'faint';
    case 'opener':
      if (isBeforeComma) return opensSentence ? 'strong' : 'faint';
      return opensSentence && isUsed && matchesAt(REST_OF_SENTENCE, text, next) ? 'strong' : undefined;
    case 'lead':
      return opensSentence && isJapaneseLetter(classAt(text, next + 1)) ? 'weak' : undefined;
    case 'adverb':
      if (!isJapaneseLetter(classAt(text, next)) || matchesAt(ADVERB_MENTIONED, text, next)) return undefined;
      // People who borrow an adverb give it a particle, as they would a noun: semantically に関連する.
      if (/[にで]/.test(text.charAt(next))) return 'weak';
      return isInSentence || (isAlone && /[がをはに]/.test(text.charAt(previous))) ? 'strong' : 'weak';
    case 'particle':
      if (isAlone && isUsed) return isInSentence ? 'strong' : 'weak';
      return asKeyword;
    case 'preposition':
      if (!isAlone || !isUsed || !isJapaneseLetter(classAt(text, previous))) return asKeyword;
      return isInSentence && standsAsParticle(text, candidate) ? 'strong' : 'weak';
    case 'keyword':
      if (!isUsed || !isInSentence || !standsAsParticle(text, candidate)) return asKeyword;
      // Before a noun it may be part of an event's name: 夏祭り in 東京.
      return matchesAt(VERB, text, next) ? 'strong' : 'weak';
    case 'copula':
      if (!isUsed) return undefined;
      if (!matchesAt(SENTENCE_GOES_ON, text, next)) return 'faint';
      return isAlone && !(isInSentence && standsAsParticle(text, candidate)) ? 'weak' : 'strong';
  }
}

/** Whether a word follows a noun or a clause, as a particle would. Between loanwords, or a word and itself, it is a catchphrase. */
function standsAsParticle(text: string, { previous, next }: Candidate): boolean {
  const before = classAt(text, previous);
  if (before === Char.Katakana) return classAt(text, next) !== Char.Katakana;
  if (before === Char.Hiragana) return /[くして]/.test(text.charAt(previous));
  return isKanji(before) && !text.startsWith(text.slice(previous - 1, previous + 1), next);
}

/** The first index from `from` on that isn't a space, or an asterisk that a field's text still has. */
function skipSpace(text: string, from: number, step: 1 | -1): number {
  let index = from;
  while (index >= 0 && index < text.length && (text[index] === ' ' || text[index] === '*')) index += step;
  return index;
}

function isJapaneseOrStop(text: string, index: number): boolean {
  return isJapaneseLetter(classAt(text, index)) || text[index] === '、' || text[index] === '。';
}
