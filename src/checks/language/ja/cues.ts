import { matchesAt } from '../../../platform/search.ts';
import type { Cues } from '../context/cues.ts';
import { classAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import { type LanguageName, listLanguageNames, NATIVE_NAMES } from '../locales/language-names.ts';

/** Names that CLDR lacks, and those of the languages that leak most, which spares loading CLDR's. */
const NAMES = new Map([
  ...Object.entries({
    zh: '中国語 台湾語 台湾華語 広東語 北京語 上海語 漢語 漢文 漢詩 簡体 繁体 ピンイン 拼音 旧字 異体字',
    'ko-Hang': '韓国語 朝鮮語 ハングル',
    en: '英語 英文 英訳 英単語 英会話',
    ru: '露語',
    fr: '仏語',
    de: '独語',
    el: 'ギリシア語 ギリシア文字',
    und: '原語 原題 梵語',
  }).flatMap(([tag, names]) => names.split(' ').map((name) => [name, tag] as const)),
  ...Object.entries(NATIVE_NAMES).filter(([, tag]) => tag !== 'ja'),
]);
/** One of those, or the ending of a name in katakana: スペイン語, キリル文字. */
const NAME = new RegExp(`${[...NAMES.keys()].join('|')}|(語|文字)(?<=[ァ-ー]{2}(?:語|文字))`, 'g');
const KATAKANA_BEFORE = /[ァ-ー]+$/;
const LONGEST_NAME = 12;
const NO_LANGUAGE = /^(?:カタカナ|マシン|アセンブリ)語$/;

/** What follows a language that is named in passing, alone or in a list: 中国語と韓国語にも対応, 中国語の性能. */
const IN_PASSING =
  /(?:[^ぁ-ん。\n]|[とや]|および|など){0,24}?(?:に|にも|を|も|への|での?|の)?(?:対応|サポート|版|性能|精度|能力|ベンチマーク|モデル|データ|タスク|処理|圏|市場)/y;

const OUTPUT = 'エラー|メッセージ|(?<![ァ-ー])ログ|警告|出力|プロンプト';
const WORDS = '表示|コメント|ツイート|投稿|述べ|語っ|書[かい]|記[載述さ]|説明さ|文[章面言]|質問|回答|返[答信]|メール';
const ANNOUNCEMENT = new RegExp(
  [
    // 次のエラーが出ます, こう述べています
    `(?:次|以下|下記|こ[んう]|このよう).*(?:${OUTPUT}|${WORDS})|(?:こう|ように)あります`,
    // 出力は：, 実行例:
    `(?:${OUTPUT}|例|参考|出典)[^。]{0,8}[:：]$`,
    '原文|引用|抜粋|例文|和訳|要旨|歌詞|曰く',
  ].join('|'),
);

/** How Japanese sets foreign text apart. */
export const japaneseCues: Cues = {
  language: 'Japanese',
  letters: /[ぁ-ゖァ-ヺー\p{sc=Han}]/u,
  ownRuns: ['hiragana', 'kanji', 'katakana'],
  isOwnLetter: (text, index) => classAt(text, index) === Char.Hiragana || classAt(text, index) === Char.Katakana,
  findNames,
  // 中国語の, 簡体字表記は, 韓国語では愛を, or a gloss of any length: ロシア語で「ありがとう」を意味する.
  introduction:
    /^[^ぁ-ん]*(?:(?:の|は|も|から)[^ぁ-ん]*|(?:で|だと|なら)[^、]{0,10}、?[^ぁ-ん]*)?$|(?:を意味する|を表す|を指す|という意味の|の意の)$/,
  beforeCited: /(?:を意味する|という意味の|の意の|表記は)[「『]?$/,
  afterCited:
    /[」』”"]? ?(?:という(?:単語|語|言葉|漢?字|文字|表記|表現)|と(?:書[きくかい]|表記|読[みむん]|発音|訳[すしさ])|の(?:意味は|発音|字)|に由来)/y,
  // と言えます draws a conclusion, and a word after な or の is a noun of the sentence: 大きな문제と言われます.
  gloss:
    /[*\uFFFC]{0,2} ?[(（](?:[ぁ-ー ・]+|[A-ZÀ-Þ]?[a-zß-ǜ][A-Za-zÀ-ǜ ]*)[)）、,]|さん|氏|先生|(?<![なのい] ?[^ぁ-ん]{1,12})(?:と|って)(?:言[いうっわ]|呼|挨拶|叫)/y,
  afterNoun:
    /(?<=[\w\uFFFC] ?)(?:[がをはのにとやへもか]|で(?!す)|など|みたい)|と(?:い[いうっ]|あ[るり]|[書言表出]|のこと)|って/y,
  announcement: ANNOUNCEMENT,
};

function findNames(text: string): LanguageName[] {
  const names: LanguageName[] = [];
  for (const { 0: found, 1: ending, index } of text.matchAll(NAME)) {
    const stem = (ending && KATAKANA_BEFORE.exec(text.slice(Math.max(0, index - LONGEST_NAME), index))?.[0]) || '';
    const name = stem + found;
    const isUnknownLanguage = ending === '語' && !NO_LANGUAGE.test(name);
    const tag = NAMES.get(name) ?? listLanguageNames('ja').get(name) ?? (isUnknownLanguage && 'und');
    const end = index + found.length;
    if (tag)
      names.push({
        start: index - stem.length,
        end,
        tag,
        isPassing: name in NATIVE_NAMES || matchesAt(IN_PASSING, text, end),
      });
  }
  return names;
}
