import { classAt, isJapanese } from '../characters.ts';
import { FUNCTION_WORDS, type FunctionWord } from '../function-words.ts';
import type { Page } from '../page.ts';
import { settingOf } from '../setting.ts';
import { LOANWORDS, STOP_WORDS } from '../tables/latin.ts';
import type { Evidence, Sign } from '../types.ts';

/** A word that is talked about acts as a noun: a particle follows it, or what kind of thing it is, as in for 文. */
const MENTIONED = new RegExp(
  [
    '[がをはのにでとやへだなかっ・]|も(?!っと|ちろん)|し[たてなま]|す[るれ]|さ[れせ]|[文句節式型値側時系等版用法]',
    '演算|構文|関数|属性|要素|引数|宣言|命令|変数|予約|指定|修飾|条件|形式|部分|以[外降下上前]',
    'キー|ループ|メソッド|コマンド|オプション|ステートメント|ブロック|プロパティ|パラメー|フィールド|タグ|フラグ|クラス',
    'モジュール|パッケージ|ディレク|イベント|フック|モード|セクション|ヘッダ|オブジェクト|ポインタ|マクロ|アドレス|キャスト',
  ].join('|'),
  'y',
);
/** Beside one of these, letters are part of an identifier, a path or a contraction. */
const JOINING = /[-_./\\:@#$%&=+~'’\d]/;
const NAME_THEN_WORD = /^(?:[A-Z]\S* )+[^A-Z ]+$/;
/** Endings of Romance and German words that no English word has. */
const FOREIGN_ENDING = /.{3}(?:idade?s?|ciones|zion[ei]|mente|mi?entos?|keit|ungen|lich(?:e[nrs]?)?|ische[nrs]?)$/;
/** French, German and Nordic words come into Japanese with food, music and mathematics. */
const OFTEN_BORROWED = /^[a-zéèêëàâîïôûùçäöüåøßœæ]+$/;
/** Marks of romanised Japanese, Chinese and Sanskrit, and of phonetic symbols. */
const TRANSCRIPTION = /[āīūēōǎǐǒǔǖǘǚǜě\u0250-\u02ff\u1d00-\u1e9f]/;
/** A copula is slang in a catchphrase, and a slip in a sentence that goes on for this long. */
const SENTENCE_GOES_ON = /[^\n。！？!?」]{8}/y;
/** More English words than this are a quotation. */
const LONGEST_PHRASE = 4;

/** A phrase of Latin letters, and how it meets the Japanese around it. */
interface Place {
  /** Japanese comes before it. */
  isInside: boolean;
  /** Japanese follows that could be its object or the rest of its clause, and not a particle that it carries. */
  isUsed: boolean;
  /** Where what follows it begins. */
  next: number;
}

/** The sign for a word of another language among the Latin words from `start` to `end`, inside a Japanese sentence. */
export function foreignWord(page: Page, start: number, end: number): Sign | undefined {
  const { text } = page;
  const previous = skipSpace(text, start - 1, -1);
  const next = skipSpace(text, end, 1);
  const isInside = isJapanese(classAt(text, previous)) || text[previous] === '、' || text[previous] === '。';
  const isFollowed = isJapanese(classAt(text, next));
  if (!isInside && !isFollowed) return undefined;

  const phrase = text.slice(start, end);
  const lastWord = phrase.slice(phrase.lastIndexOf(' ') + 1);
  const word = NAME_THEN_WORD.test(phrase) ? lastWord : phrase;
  const known = functionWord(word);
  const vocabulary = known ? undefined : weighVocabulary(word);
  if (!(known || vocabulary) || JOINING.test(text.charAt(start - 1) + text.charAt(end))) return undefined;

  MENTIONED.lastIndex = next;
  const place = { isInside, isUsed: isFollowed && !MENTIONED.test(text), next };
  const evidence = known ? weighFunctionWord(known, word === phrase, text, place) : vocabulary;
  const setting = evidence && settingOf(page, start, end);
  if (!evidence || setting === 'named' || setting === 'enclosed') return undefined;
  const message = known
    ? `${known.language} in place of a Japanese particle or connective. Write it in Japanese, or as code if it is a keyword.`
    : 'A word of another language in a Japanese sentence. Write it in Japanese, or add it to `allow` if it is meant.';
  const isExplained =
    setting === 'aside' ||
    (evidence === 'strong' && page.mentions(known?.language === 'English' ? 'english' : 'other'));
  return {
    rule: 'foreign-word',
    start: end - word.length,
    end,
    evidence: isExplained ? 'faint' : evidence,
    script: 'Latin',
    message,
  };
}

/** The role of a function word, or of a phrase that opens a clause or has nothing but function words: such as. */
function functionWord(phrase: string): FunctionWord | undefined {
  if (!phrase.includes(' ')) {
    const known = FUNCTION_WORDS.get(phrase);
    if (known) return known;
    const lowered = FUNCTION_WORDS.get(phrase.charAt(0).toLowerCase() + phrase.slice(1));
    return lowered?.role === 'connective' && lowered.language === 'English'
      ? { ...lowered, role: 'keyword' }
      : undefined;
  }
  const first = FUNCTION_WORDS.get(phrase.slice(0, phrase.indexOf(' ')));
  if (!first) return undefined;
  const words = phrase.split(' ');
  if (words.length > LONGEST_PHRASE) return undefined;
  const isGrammar = first.role !== 'keyword' || words.every((word) => FUNCTION_WORDS.has(word));
  return isGrammar ? { ...first, role: 'keyword' } : undefined;
}

function weighFunctionWord({ role }: FunctionWord, isAlone: boolean, text: string, place: Place): Evidence | undefined {
  const { isInside, isUsed, next } = place;
  const isClause = isUsed || text[next] === '、' || text[next] === ',';
  if (role === 'connective') return isClause && isAlone ? 'strong' : 'faint';
  if (role === 'keyword')
    return isUsed || (isInside && isAlone && text[next] === '\uFFFC' && text[next - 1] === ' ') ? 'faint' : undefined;
  if (!isUsed) return undefined;
  SENTENCE_GOES_ON.lastIndex = next;
  if (!SENTENCE_GOES_ON.test(text)) return 'faint';
  return isAlone ? 'weak' : 'strong';
}

let stopWords: Set<string> | undefined;

/** What a word proves by not being English. Names have a capital, and pass. */
function weighVocabulary(word: string): Evidence | undefined {
  if (word.length < 3 || word.includes(' ') || word !== word.toLowerCase()) return undefined;
  if (/^[a-z]+$/.test(word)) {
    stopWords ??= new Set(STOP_WORDS.split(' '));
    return FOREIGN_ENDING.test(word) || stopWords.has(word) ? 'faint' : undefined;
  }
  if (TRANSCRIPTION.test(word) || LOANWORDS.includes(word)) return undefined;
  return OFTEN_BORROWED.test(word) ? 'weak' : 'strong';
}

/** The first index from `from` on that isn't a space or a mark of emphasis. */
function skipSpace(text: string, from: number, step: 1 | -1): number {
  let index = from;
  while (text[index] === ' ' || text[index] === '*') index += step;
  return index;
}
