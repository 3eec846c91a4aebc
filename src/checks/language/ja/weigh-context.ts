import type { Range } from '../../../document/types.ts';
import { type Context, findContext, isInQuotation, isTalkedAbout, touchesWord } from '../context/context.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import { sliceSentence } from '../context/sentence.ts';
import { type Confidence, weaker } from '../leaks/match.ts';
import { Char } from '../letters/classes.ts';
import { isOldOrthography } from './kanji/orthography.ts';
import type { Phrase } from './kanji/phrase.ts';
import type { Token } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';

/** A run of kanji in a page, split into words, and the phrase in it that looks Chinese. */
export interface ChineseRun extends Range {
  tokens: Token[];
  phrase: Phrase;
}

/** Words with which a sentence speaks of how something is written, or of where it is written so. */
const ABOUT_WRITING = /表記|漢字|字体|字形|文字|単語|綴|誤[字記植]|混[入ざじ]|現地|看板|中華|(?:中国|台湾)(?!語)|香港/;
/** The end of a name in katakana or Latin letters, and the bracket that gives its own spelling: バイトダンス（. */
const BEFORE_GLOSS = /(?:[ァ-ー]|[A-Za-z][\d.]*)[」』]? ?[(（]$/;
const NUMBER = /[\d０-９] ?$/;

/** Words that are frequent in writing about software and rare elsewhere. */
const SOFTWARE = new RegExp(
  [
    'A[IP]|設定|関数|変数|実行|実装|画面|(?<![ァ-ー])コード|データ|ファイル|ユーザ|サーバ|クライアント|アプリ|ツール',
    'インストール|クリック|コマンド|エラー|プロセス|リクエスト|パラメー|プラグイン|デフォルト|バージョン|ボタン|ページ|タスク',
    'メモリ|プログラミング|ブラウザ|ログイン|メソッド|オブジェクト|フレームワーク|ドキュメント|オプション|キャッシュ|トークン',
    'プロンプト|エージェント|サポート|アルゴリズム|コンポーネント|アカウント|デプロイ|アーキテクチャ',
  ].join('|'),
  'g',
);
/** How far on either side such words are looked for, and how many it takes. One could be in any article. */
const SOFTWARE_REACH = 500;
const FEWEST_SOFTWARE_WORDS = 2;

/** What is left of the confidence in a run's phrase, given where the run stands. */
export function weighChineseWords(
  scanned: ScannedText,
  run: ChineseRun,
  confidence: Confidence,
): Confidence | undefined {
  const { start, end, phrase } = run;
  const mayBeOld = phrase.type === Char.OldForm || phrase.type === Char.Particle;
  if (mayBeOld && isOldOrthography(scanned.text, start)) return undefined;
  const context = findContext(scanned, start, end);
  if (context === 'labelled' || context === 'quoted') return confidence === 'faint' ? undefined : 'doubtful';
  const lowered = confidence === 'strong' ? 'weak' : 'faint';

  if (context === 'enclosed' || context === 'cited' || context === 'listed') {
    const isOwnWord = isMisspelledJapanese(scanned, run) || (isLabel(scanned, run) && isOwnLink(scanned, run));
    if (isOwnWord && !isAboutWord(scanned, run, context)) return confidence;
    if (context !== 'enclosed' || phrase.suggestion || isLabel(scanned, run)) return lowered;
    return confidence === 'strong' ? 'doubtful' : 'faint';
  }
  if (phrase.type === Char.OldForm && isInQuotation(scanned.text, start)) return lowered;
  if (end - start === 1 && !touchesWord(scanned.text, start, end)) return lowered;
  if (context === 'inline' && phrase.suggestion) return confidence;
  // A page that deals with Chinese somewhere may quote the classics, or explain a term, anywhere.
  const isTerm = isInQuotation(scanned.text, start) || /[(（]/.test(scanned.text.charAt(end));
  const isMeant = scanned.isExplained(start, end) || (isTerm && scanned.mentions('zh'));
  return isMeant ? weaker(confidence, 'weak') : confidence;
}

/** What a whole Chinese sentence proves where it stands. One that is set apart proves nothing. */
export function weighChineseSentence(scanned: ScannedText, start: number, end: number): Confidence | undefined {
  if (isSetApart(scanned, start, end)) return undefined;
  return scanned.isExplained(start, end) ? 'weak' : 'strong';
}

/**
 * Whether the text around a range is about software. Writing on history or nature is full of rare words that Chinese
 * shares, such as 底層. Writing on software has next to none.
 */
export function isAboutSoftware({ text }: ScannedText, start: number, end: number): boolean {
  const around = text.slice(Math.max(0, start - SOFTWARE_REACH), end + SOFTWARE_REACH);
  return new Set(around.match(SOFTWARE)).size >= FEWEST_SOFTWARE_WORDS;
}

/** Whether a range is quoted, bracketed or listed, and so is not simply a word of its sentence. */
export function isSetApart(scanned: ScannedText, start: number, end: number): boolean {
  const context = findContext(scanned, start, end);
  return (context !== 'inline' && context !== 'alone') || isInQuotation(scanned.text, start);
}

/**
 * Whether the run is Japanese but for its Chinese forms: 问题, 开发者, or the counter of 6个月. Names keep old forms,
 * and a Chinese name has parts that are no words, so those don't count.
 */
function isMisspelledJapanese({ text }: ScannedText, { start, phrase, tokens }: ChineseRun): boolean {
  if (phrase.type < Char.Traditional) return false;
  if (phrase.start === 0 && phrase.text.length <= 2 && NUMBER.test(text.slice(Math.max(0, start - 2), start)))
    return true;
  const rest = tokens.filter((token) => token.start < phrase.start || token.start >= phrase.start + phrase.text.length);
  const isJapanese = rest.every(({ kind }) =>
    kind ? kind === Word.Japanese || kind === Word.Shared : rest.length === 1,
  );
  return isJapanese && phrase.suggestion !== undefined && phrase.text.length > 1;
}

/** Whether the sentence gives a reason to show a word in its Chinese forms. */
function isAboutWord(scanned: ScannedText, { start, end, phrase }: ChineseRun, context: Context): boolean {
  const { text } = scanned;
  if (isTalkedAbout(scanned, start, end) || scanned.isExplained(start, end)) return true;
  const isGloss = context === 'enclosed' && BEFORE_GLOSS.test(text.slice(Math.max(0, start - 8), start));
  if (isGloss && end - start > 2) return true;
  const sentence = sliceSentence(text, start, end);
  return ABOUT_WRITING.test(sentence) || (phrase.suggestion !== undefined && sentence.includes(phrase.suggestion));
}

/** Whether a run is all that a link says, on a page with no reason to link to Chinese: 詳しくは[这里]. */
function isOwnLink(scanned: ScannedText, { start, end, phrase }: ChineseRun): boolean {
  const link = scanned.formatting.findLink(start);
  return link?.start === start && link.end === end && phrase.type >= Char.Traditional && !scanned.mentions('zh');
}

/** Whether an enclosed run is a button's or a link's label, which is made of everyday words, and no name or quotation. */
function isLabel(scanned: ScannedText, { start, end, tokens }: ChineseRun): boolean {
  const isEveryday = tokens.every(({ kind }) => kind === Word.Chinese || kind === Word.Shared);
  return isEveryday && scanned.text[end + 1] !== 'と' && !scanned.isExplained(start, end);
}
