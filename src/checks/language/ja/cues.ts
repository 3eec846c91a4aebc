import { classAt } from '../characters.ts';
import { Char } from '../classes.ts';
import type { Cues, LanguageName, Subject } from '../cues.ts';

/** Names of languages and scripts, in Japanese or in themselves. Each is matched from one of the `ANCHORS` in it. */
const NAMES: Record<Subject, RegExp> = {
  chinese: /(?<=中国|台湾|台湾華|広東|北京|上海|漢)語|[簡简繁][体體]|ピンイン|拼音|(?<=旧|異体)字/,
  korean: /(?<=韓国|朝鮮)語|ハングル|한국어/,
  english: /英(?:語|文|単語|会話)/,
  other:
    /(?<=[ァ-ー]{2}|[梵露仏独原])(?<!カタカナ|マシン|アセンブリ)語|(?<=(?:キリル|ギリシ[アャ]|アラビア|ヘブライ|タイ)文)字|原題|(?<=[Рр])усский|العربية|עברית|हिन्दी/,
};
/** Looking for these first is several times as fast as trying every name at every character. */
const ANCHORS = /[語簡简繁ピ拼字ハ한英原уاעह]/g;

const SUBJECTS = Object.keys(NAMES) as Subject[];
const ANY_NAME = new RegExp(SUBJECTS.map((subject) => `(${NAMES[subject].source})`).join('|'), 'y');

/** What follows a language that a product merely offers, alone or in a list: 中国語と韓国語にも対応, ドイツ語版. */
const OFFERED = /(?:[^ぁ-ん。\n]|[とや]|および|など){0,24}?(?:に|にも|を|も|への|の)?(?:対応|サポート|版)/y;

/** How Japanese sets foreign text apart. */
export const japaneseCues: Cues = {
  language: 'Japanese',
  isOwnLetter: (text, index) => classAt(text, index) === Char.Hiragana || classAt(text, index) === Char.Katakana,
  findNames,
  // 中国語の, 簡体字表記は, 韓国語では愛を, or a gloss of any length: ロシア語で「ありがとう」を意味する.
  introduction:
    /^[^ぁ-ん]*(?:(?:の|は|も|から)[^ぁ-ん]*|(?:で|だと|なら)[^、]{0,10}、?[^ぁ-ん]*)?$|(?:を意味する|を表す|を指す|という意味の|の意の)$/,
  citation: /\*{0,2} ?(?:と(?:[い言書呼表読訳]|な[るり])|に(?:由来|相当|あた|当た))/y,
  gloss:
    /\*{0,2} ?[(（](?:[ぁ-ー ・]+|[A-ZÀ-Þ]?[a-zß-ǜ][A-Za-zÀ-ǜ ]*)[)）、,]|さん|氏|先生|(?:と|って)(?:言[いうっわえ]|挨拶|叫)/y,
};

function findNames(text: string): LanguageName[] {
  const names: LanguageName[] = [];
  while (ANCHORS.test(text)) {
    ANY_NAME.lastIndex = ANCHORS.lastIndex - 1;
    const match = ANY_NAME.exec(text);
    if (!match) continue;
    const subject = SUBJECTS[match.indexOf(match[0], 1) - 1] as Subject;
    OFFERED.lastIndex = ANY_NAME.lastIndex;
    names.push({ subject, index: match.index, isOffered: OFFERED.test(text) });
  }
  return names;
}
