import { expect, test } from 'vitest';
import { identify } from '../../../src/checks/language/identify.ts';

const english = 'This is a long paragraph of English about nothing much. '.repeat(50);

test.each([
  '开发の記録',
  '会社概要',
  '國學院大學',
  'Astro 入門',
  'ｶﾀｶﾅ',
  '「こんにちは」',
  'Getting Started with Astro and Tailwind の話',
  `${english}\n\nこれは本文です。\n\n${english}`,
  `${'- [The title of an English article]\uFFFC\n'.repeat(30)}\n今週のリンク集`,
  '報告 따르면、새로운 기능이 추가되었고 성능도 크게 좋아졌으며, 速度は 두 배가 되었습니다。',
  '結果をまとめました。\n\n这个方法很简单，也很容易理解。',
])('Japanese text %#', (text) => {
  expect(identify(text)).toEqual({ kind: 'japanese', name: 'Japanese' });
});

test.each([
  ['The Japanese word ありがとう means thanks.', 'latin', 'English'],
  ['I watched 千と千尋の神隠し last night.', 'latin', 'English'],
  [`${english}\n\n> 今日はいい天気ですね。`, 'latin', 'English'],
  ['In Chinese, 谢谢 means thanks.', 'latin', 'English'],
  ['The angle α is small.', 'latin', 'English'],
  ['Hola, el perro y los gatos son amigos.', 'latin', 'Spanish'],
  ['Das ist nicht der Hund und die Katze.', 'latin', 'German'],
  ['开发者指南', 'other', 'Chinese'],
  ['今天天氣很好，我們去公園。', 'other', 'Chinese'],
  ['我昨天看了《君の名は。》，觉得非常好看。', 'other', 'Chinese'],
  ['奈雪の茶是一家很受欢迎的中国奶茶连锁品牌。', 'other', 'Chinese'],
  ['어제 「君の名は。」를 봤어요. 정말 좋았습니다.', 'other', 'Korean'],
  ['Установите Astro через npm и запустите сервер.', 'other', 'Cyrillic'],
  ['', 'none', 'None'],
  ['123 🎉 \uFFFC', 'none', 'None'],
  ['(´・ω・`)', 'none', 'None'],
])('other text %#', (text, kind, name) => {
  expect(identify(text)).toEqual({ kind, name });
});
