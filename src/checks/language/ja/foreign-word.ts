import { classAt, isJapanese } from '../characters.ts';
import { findContext } from '../context.ts';
import { FUNCTION_WORDS, type FunctionWord } from '../latin/function-words.ts';
import { weighVocabulary } from '../latin/vocabulary.ts';
import type { Confidence, Match } from '../match.ts';
import type { Page } from '../page.ts';

/** A word that is talked about acts as a noun: a particle follows it, or what kind of thing it is, as in for 文. */
const MENTIONED = new RegExp(
  [
    '[がをはのにでとやへだなかっ・]|も(?!っと|ちろん)|し[たてなま]|す[るれ]|さ[れせ]|[文句節式型値側時系等版用法]',
    '演算|構文|関数|属性|要素|引数|宣言|命令|変数|予約|指定|修飾|条件|形式|部分|判定|以[外降下上前]',
    'キー|ループ|メソッド|コマンド|オプション|ステートメント|ブロック|プロパティ|パラメー|フィールド|タグ|フラグ|クラス',
    'モジュール|パッケージ|ディレク|イベント|フック|モード|セクション|ヘッダ|オブジェクト|プレフィ|マクロ|アドレス|キャスト',
  ].join('|'),
  'y',
);
/** Beside one of these, letters are part of an identifier, a path or a contraction. */
const JOINING = /[-_./\\:@#$%&=+~'’\d]/;
/** A name and one plain word: Taro Yamada is. */
const AFTER_NAME = /^(?:[A-Z]\S* )+([^A-Z ]+)$/;
/** A full name, a copula, and the name that begins the predicate: Taro Yamada is Appleの. */
const BETWEEN_NAMES = /^(?!The |My |Your |Our )(?:[A-Z]\S* ){2,}(is|was)( [A-Z]\S*)$/;
const OPENING = /^([A-Z][a-z]+)(?: [a-z]+){0,2}$/;
/** A copula is slang in a catchphrase, and a slip in a sentence that goes on for this long. */
const SENTENCE_GOES_ON = /[^\n。！？!?」]{8}/y;
/** More English words than this are a quotation or a title. */
const LONGEST_PHRASE = 5;

/** The part of a Latin phrase that may be foreign, and how it meets the Japanese after it. */
interface Candidate {
  word: string;
  start: number;
  /** It is the whole phrase. */
  isAlone: boolean;
  /** Where what follows the phrase begins. */
  next: number;
  /** What follows could be its object or the rest of its clause, and is not a particle that it carries. */
  isUsed: boolean;
}

/** The match for a word of another language among the Latin words from `start` to `end`, in a Japanese sentence. */
export function matchForeignWord(page: Page, start: number, end: number): Match | undefined {
  const { text } = page;
  const previous = skipSpace(text, start - 1, -1);
  const next = skipSpace(text, end, 1);
  const isFollowed = isJapanese(classAt(text, next));
  if (!isFollowed && !isJapanese(classAt(text, previous)) && !isStop(text, previous) && !isStop(text, next))
    return undefined;

  const phrase = text.slice(start, end);
  const lead = text[next] === '、' && !FUNCTION_WORDS.has(phrase) ? findOpeningPhrase(phrase) : undefined;
  const [, word = phrase, predicate = ''] =
    (!lead && phrase.includes(' ') && splitName(phrase, text.charAt(next))) || [];
  const known = lead ?? findFunctionWord(word);
  const unknown = known ? undefined : weighVocabulary(word);
  if (!(known || unknown) || JOINING.test(text.charAt(start - 1) + text.charAt(end))) return undefined;

  MENTIONED.lastIndex = next;
  const isUsed = predicate !== '' || (isFollowed && !MENTIONED.test(text));
  const candidate = { word, start: end - predicate.length - word.length, isAlone: word === phrase, next, isUsed };
  const confidence = known ? weighFunctionWord(known, candidate, text) : unknown;
  const context = confidence && findContext(page, start, end, 'other');
  if (!confidence || context === 'labelled' || context === 'enclosed') return undefined;

  const isExplained = context === 'cited' || page.mentions(known?.language === 'English' ? 'english' : 'other');
  const message = known
    ? `${known.language} in place of a Japanese particle or connective. Write it in Japanese, or as code if it is a keyword.`
    : 'A word of another language in a Japanese sentence. Write it in Japanese, or add it to `allow` if it is meant.';
  const range = { start: candidate.start, end: candidate.start + word.length };
  const match: Match = {
    rule: 'foreign-word',
    ...range,
    confidence: isExplained ? 'faint' : confidence,
    script: 'Latin',
    message,
  };
  // Accented words come in company on any page about food, and a copula as slang on any page that has some.
  if (match.confidence === 'weak' && (known ? known.role !== 'copula' : /^[a-z]+$/.test(word))) match.clue = word;
  return match;
}

function splitName(phrase: string, following: string): RegExpExecArray | null {
  return AFTER_NAME.exec(phrase) ?? (following === 'の' ? BETWEEN_NAMES.exec(phrase) : null);
}

/** The role of a function word, or of a phrase that opens a clause or has nothing but function words: such as. */
function findFunctionWord(phrase: string): FunctionWord | undefined {
  const space = phrase.indexOf(' ');
  if (space < 0) return FUNCTION_WORDS.get(phrase);
  const first = FUNCTION_WORDS.get(phrase.slice(0, space));
  const words = first ? phrase.split(' ') : [];
  if (!first || words.length > LONGEST_PHRASE) return undefined;
  const isGrammar =
    first.role === 'connective' || first.role === 'copula' || words.every((word) => FUNCTION_WORDS.has(word));
  return isGrammar ? { ...first, role: 'keyword' } : undefined;
}

/** A function word with a capital, and at most two plain words after it, before a comma: Then、 or For example、. */
function findOpeningPhrase(phrase: string): FunctionWord | undefined {
  const first = OPENING.exec(phrase)?.[1];
  const known = first === undefined ? undefined : FUNCTION_WORDS.get(first.toLowerCase());
  return known && { ...known, role: 'lead' };
}

function weighFunctionWord({ role }: FunctionWord, candidate: Candidate, text: string): Confidence | undefined {
  const { isAlone, isUsed, next } = candidate;
  if (role === 'lead')
    return opensSentence(text, candidate.start) && isJapanese(classAt(text, next + 1)) ? 'weak' : undefined;
  if (role === 'particle' && isAlone && isUsed) return 'weak';
  if (role === 'keyword' || role === 'particle')
    return isUsed || (isAlone && text.startsWith(' \uFFFC', next - 1)) ? 'faint' : undefined;
  const isBeforeComma = text[next] === '、' || text[next] === ',';
  if (role === 'opener') return isBeforeComma ? (opensSentence(text, candidate.start) ? 'strong' : 'faint') : undefined;
  if (role === 'connective') return isAlone && (isUsed || isBeforeComma) ? 'strong' : 'faint';
  if (!isUsed) return undefined;
  SENTENCE_GOES_ON.lastIndex = next;
  if (!SENTENCE_GOES_ON.test(text)) return 'faint';
  return isAlone ? 'weak' : 'strong';
}

function opensSentence(text: string, start: number): boolean {
  return start === 0 || text[start - 1] === '。' || text[start - 1] === '\n';
}

/** The first index from `from` on that isn't a space or a mark of emphasis. */
function skipSpace(text: string, from: number, step: 1 | -1): number {
  let index = from;
  while (index >= 0 && index < text.length && (text[index] === ' ' || text[index] === '*')) index += step;
  return index;
}

function isStop(text: string, index: number): boolean {
  return text[index] === '、' || text[index] === '。';
}
