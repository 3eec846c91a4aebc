import { describe, expect, test } from 'vitest';
import { findMatches } from '../../../src/checks/language/ja/matches.ts';

/** Each match as `text confidence`, with its suggestion after an arrow. */
function signsOf(text: string): string[] {
  return findMatches(text).map(({ start, end, confidence, suggestion }) =>
    [text.slice(start, end), confidence, ...(suggestion ? ['→', suggestion] : [])].join(' '),
  );
}

function check(cases: [string, ...string[]][]): void {
  test.each(cases)('%s', (text, ...matches) => expect(signsOf(text)).toEqual(matches));
}

test('a match says what is wrong, in which script, and what to write', () => {
  expect(findMatches('読者にとって的意义と、问题 그리고 需求')).toEqual([
    {
      rule: 'foreign-kanji',
      start: 6,
      end: 9,
      confidence: 'strong',
      script: 'Simplified Chinese',
      message: 'Chinese in Japanese text. 意义 is written 意義.',
    },
    expect.objectContaining({
      script: 'Simplified Chinese',
      message: 'Chinese in Japanese text. 问题 is written 問題.',
    }),
    expect.objectContaining({ rule: 'foreign-script', script: 'Hangul' }),
    expect.objectContaining({ rule: 'chinese-word', script: 'Chinese' }),
  ]);
});

describe('Chinese forms', () => {
  check([
    ['来週の审查では価格を扱います。', '审查 strong → 審査'],
    ['設定には三个の項目があります。', '个 strong'],
    ['来月から运用を始めます。', '运用 strong'],
    ['提供形态は無料です。', '形态 strong → 形態'],
    ['头发が伸びました。', '头发 strong → 頭髪'],
    ['画面に见える部分です。', '见 strong → 見'],
    ['决定的な差です。', '决定的 strong → 決定的'],
    ['技术的問題があります。', '技术的 strong'],
    ['默认では無効です。', '默认 strong'],
    ['科學の進歩は速いです。', '科學 strong → 科学'],
    ['手順を說明します。', '說明 strong → 説明'],
    ['これは很重要です。', '很重要 strong'],
  ]);
});

describe('Chinese words and grammar', () => {
  check([
    ['値を返回します。', '返回 strong'],
    ['用戸の設定を変えます。', '用戸 strong → ユーザー'],
    ['React 和 Vue を比べます。', '和 strong'],
    ['研究者和開発者が使います。', '和 strong'],
    ['モデル与データを保存します。', '与 strong'],
    ['速度是問題です。', '是 weak'],
    ['メモリ是問題です。', '是 strong'],
    ['公開の30日前に届きます。'],
    ['未完了の作業を佐藤了さんに頼みます。'],
    ['現在の目的は基本的な調和です。'],
    ['初期化子と第二引数と出版社と可視化の話です。'],
  ]);
});

describe('other scripts', () => {
  check([
    ['手順は以上ですշնորհակալ。次に設定をപരിശോധ確認します。', 'շնորհակալ strong', 'പരിശോധ strong'],
    ['この方法は очень хорошо、です。', 'очень хорошо strong'],
    ['それはके लिए必要です。', 'के लिए strong'],
    ['予定はスケジューㄹです。', 'ㄹ strong'],
    ['これは٣つあります。', '٣ strong'],
    ['これは𐌲𐌿𐍄𐌹𐍃𐌺です。', '𐌲𐌿𐍄𐌹𐍃𐌺 strong'],
    ['戦闘機の МиГ を見ました。', 'МиГ weak'],
  ]);
});

describe('Latin words', () => {
  check([
    ['Taro Yamada is Appleの戦略を長く支えてきました。', 'is strong'],
    ['この設定は also 使えます。', 'also strong'],
    ['データ and モデルを保存します。', 'and weak'],
    ['道具 such as 定規を使います。', 'such as weak'],
    ['この responsabilidad は重いです。', 'responsabilidad faint'],
    ['英語の because 構文と however 単体を習いました。', 'however faint'],
    ['is 演算子と with ステートメントと on-demand 配信です。'],
    ['nǐ hǎo と tōkyō はローマ字です。'],
    ['This sentence is English, and it has no Japanese.'],
  ]);
});

describe('text that is set apart', () => {
  check([
    ['詳しくは[字节跳动]\uFFFCを見てください。', '字节跳动 doubtful'],
    ['見出しが「问题」になっています。', '问题 strong → 問題'],
    ['店では감사합니다（カムサハムニダ）と言います。', '감사합니다 weak'],
    ['韓国語を習っています。今日は사랑を覚えました。', '사랑 weak'],
    ['English | 한국어 | 简体中文', '한국어 doubtful', '简体 doubtful'],
    ['『新しい處理の研究』を読みました。', '處理 weak → 処理'],
    ['本文です。\n\n## 결론', '결론 strong'],
  ]);
});

test.each([
  "やったー٩( 'ω' )و よし(๑•̀ㅂ•́)و✧ ʕ•ᴥ•ʔ ლ(╹◡╹ლ) (ノಠ益ಠ)ノ彡┻━┻ ハァハァ(´Д｀)ハァハァ (TдT) (눈‸눈)",
  'うれしいෆ ねこ𓃠です。୨୧お知らせ୨୧ 乁( ˙ω˙ )厂 囧rz',
  'σとμとλ計算。ΔΣ変調のμνρσ成分。α6400 と μITRON と＋α。',
  '人々は〆切の10～20秒前、二〇二六年に公開しました🎉 👨‍👩‍👧 ①℃',
  'アイヌ語ではイタㇰ、チェㇷ゚と書きます。ｶﾀｶﾅもあります。葛󠄀飾区と辻󠄁堂。',
  '髙田さんと𡈽屋さんが、文藝春秋と東京藝術大学と野村證券と慶應義塾を訪ねました。',
  '么九牌を切って断么九で和了。發と萬子を鳴いて嶺上開花。',
  '深圳と九份で小籠包と魯肉飯と麻辣燙と油條を食べ、躊躇せず餃子を炒めました。',
  '二乗和計算と論理和演算。在ドイツ日本大使館。金壱万円也。的を射る。',
  '其の時、此の間、之を以て、然し乍ら、已む無く。',
  '彼はその實際を知らなかつたといふ。',
  'Docker is 何。写真 by 山田。with コロナ時代。Visual Studio for Mac を使う。étale コホモロジー。',
])('nothing is strong in what people write: %s', (text) => {
  expect(signsOf(text).filter((match) => match.includes(' strong'))).toEqual([]);
});

describe('the vocabulary of software', () => {
  check([
    ['新しい視窗が開きます。', '視窗 strong → ウィンドウ'],
    ['この插件を入れます。', '插件 strong → プラグイン'],
    ['左の資料夾を開きます。', '資料夾 strong → フォルダー'],
    ['「设置」を押します。', '设置 weak'],
    ['先に出愿した人が勝ちます。', '出愿 strong → 出願'],
    ['これは保存する的方法です。', '的 weak'],
    ['目的地の大部分はT字型の道です。'],
    ['使用者と提供者の安全性を高め、画面を切換します。'],
  ]);
});

describe('kanji outside the Japanese sets', () => {
  check([
    ['これは國內產です。', '國內產 strong → 国内産'],
    ['この設定夠を見ます。', '夠 strong'],
    ['これは矽です。', '矽 strong'],
    ['夜市で蚵仔煎を食べました。', '蚵仔 weak'],
    ['店の人に你好と挨拶しました。', '你好 weak'],
  ]);
});

describe('suggestions that would mislead', () => {
  check([
    ['この错误を直します。', '错误 strong'],
    ['ここで经济成长现代を論じます。', '经济成长现代 strong'],
  ]);
});

describe('words in Latin letters', () => {
  check([
    ['設定は automatisch 保存されます。', 'automatisch strong'],
    ['この fonctionnalité を使います。', 'fonctionnalité strong'],
    ['この exemple を見ます。', 'exemple faint'],
    ['この値は very 重要です。', 'very strong'],
    ['保存します。For example、次のようにします。', 'For example weak'],
    ['これは hoặc あれです。', 'hoặc strong'],
    ['順に Given、When、Then を書きます。'],
    ['nginx と kubectl と omakase を使います。'],
  ]);
});

describe('ornaments', () => {
  check([
    ['泣いたㅠㅠほんとに', 'ㅠㅠ faint'],
    ['いいねღ素敵', 'ღ faint'],
    ['了解ですദ്ദി', 'ദ്ദി faint'],
    ['ねこ ᓚᘏᗢ です', 'ᓚᘏᗢ weak'],
  ]);
});
