import { expect, test } from 'vitest';
import { identify } from '../../../src/checks/language/identify/identify.ts';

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
  expect(identify(text)).toMatchObject({ name: 'Japanese' });
});

test.each([
  ['The Japanese word ありがとう means thanks.', 'English'],
  ['I watched 千と千尋の神隠し last night.', 'English'],
  [`${english}\n\n> 今日はいい天気ですね。`, 'English'],
  ['In Chinese, 谢谢 means thanks.', 'English'],
  ['The angle α is small.', 'English'],
  ['Hola, el perro y los gatos son amigos.', 'Spanish'],
  ['Das ist nicht der Hund und die Katze.', 'German'],
  ['开发者指南', 'Chinese'],
  ['今天天氣很好，我們去公園。', 'Chinese'],
  ['我昨天看了《君の名は。》，觉得非常好看。', 'Chinese'],
  ['奈雪の茶是一家很受欢迎的中国奶茶连锁品牌。', 'Chinese'],
  ['어제 「君の名は。」를 봤어요. 정말 좋았습니다.', 'Korean'],
  ['Установите Astro через npm и запустите сервер.', 'Cyrillic'],
  ['', 'None'],
  ['123 🎉 \uFFFC', 'None'],
  ['(´・ω・`)', 'None'],
])('other text %#', (text, name) => {
  expect(identify(text)).toMatchObject({ name });
});
