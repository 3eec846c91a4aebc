import { expect, test } from 'vitest';
import { findMatches } from '../../../src/checks/language/ja/matches.ts';

function listSuggestions(text: string): [string, string | undefined][] {
  return findMatches(text).map(({ start, end, suggestion }) => [text.slice(start, end), suggestion]);
}

test.each([
  ['長い경験から学びました。', '경験', '経験'],
  ['地球の温暖화が進みます。', '温暖화', '温暖化'],
  ['新しい刑법も制定されました。', '刑법', '刑法'],
  ['この用户に権限を与えます。', '用户', 'ユーザー'],
  ['パッケージを安装してください。', '安装', 'インストール'],
  ['此外、ログも残ります。', '此外', 'さらに'],
  ['## 攻击手法', '攻击', '攻撃'],
  ['とても复杂な条件です。', '复杂', '複雑'],
  ['結果は環境によって异なります。', '异', '異'],
])('%s gets a suggestion', (text, word, suggestion) => {
  expect(listSuggestions(text)).toContainEqual([word, suggestion]);
});

test.each([
  ['it would make no word', '予算を围绕う議論が続きます。', '围绕'],
  ['only an adjective takes な', '恶意な命令を防ぎます。', '恶意'],
  ['a prefix makes another term of it', '選ぶのは超参数だけです。', '参数'],
  ['it may have its Japanese meaning', '貴族は家柄で序列化されました。', '序列化'],
  ['it is a particle of Korean', 'この店의基本です。', '의'],
  ['Japanese means something else by it', '配列を遍历して数えます。', '遍历'],
  ['it is a word of software, and no head', 'HTTP头を設定します。', '头'],
  ['its translation is beside it', 'サーバーのトークン（令牌）を発行します。', '令牌'],
])('there is no suggestion where %s', (_, text, word) => {
  expect(listSuggestions(text)).toEqual([[word, undefined]]);
});

test('a word half in Hangul leaves the match beside it whole', () => {
  expect(listSuggestions('長い경験问题があります。').map(([word]) => word)).toEqual(['경', '问题']);
});
