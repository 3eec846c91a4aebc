import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import fc from 'fast-check';
import { markdownToHtml } from 'satteri';
import { expect, test } from 'vitest';
import { find } from './support.ts';

const findPairs = (source, origin) =>
  find('broken-emphasis', source, origin).map(({ text, suggestion }) => (suggestion ? [text, suggestion] : [text]));

test.each([
  ['数字は**21%**です。', '**21%**', '<strong>21%</strong>'],
  ['これは**「重要」**な点です。', '**「重要」**', '<strong>「重要」</strong>'],
  ['**注意：**设置很简单。', '**注意：**', '<strong>注意：</strong>'],
  ['이름은 **부채(Debt)**다.', '**부채(Debt)**', '<strong>부채(Debt)</strong>'],
  ['値は**`config`**で渡します。', '**`config`**', '<strong>`config`</strong>'],
  ['## 値は**[ここ](/a)**です', '**[ここ](/a)**', '<strong>[ここ](/a)</strong>'],
  ['| a |\n| - |\n| 約**5%**です |', '**5%**', '<strong>5%</strong>'],
  ['** Try it! ** Pick a text.', '** Try it! **', '**Try it!**'],
  ['**Note: **keep it short.', '**Note: **', '**Note:** '],
  ['<details>\n<summary>**詳細**</summary>\n</details>', '**詳細**', '<strong>詳細</strong>'],
])('mends %s', (source, text, suggestion) => {
  expect(findPairs(source)).toEqual([[text, suggestion]]);
});

test.each([
  ['a mark that is never closed', '- **長く続いた内紛の影響', '**'],
  ['a mark that is never opened', '伝えたいこと**: 安全です。', '**'],
  ['a pair beside a lone mark', '注意**: 数字は**「二割」**です。', '**', '**「二割」**'],
  ['a pair across a link', '値は**[ここ）**で](/a)す', '**[ここ）**'],
  ['a pair around half an element', '値は**<b>5%**で</b>す', '**<b>5%**'],
  ['what may be two operators', 'Write base ** exp or rate ** years.', '** exp or rate **'],
  ['bold italics', 'これは***「重要」***です', '***「重要」***'],
])('suggests nothing for %s', (_, source, ...texts) => {
  expect(findPairs(source)).toEqual(texts.map((text) => [text]));
});

test('pairs the marks as their writer did', () => {
  expect(findPairs('**本音（A）**と**建前（B）**です。').map(([text]) => text)).toEqual([
    '**本音（A）**',
    '**建前（B）**',
  ]);
});

test('suggests no HTML in Markdoc', () => {
  expect(findPairs('数字は**21%**です。', { file: 'a.mdoc' })).toEqual([['**21%**']]);
  expect(findPairs('数字は**21%**です。', { file: 'a.mdx' })).toEqual([['**21%**', '<strong>21%</strong>']]);
});

test.each([
  'これは「**重要**」な点で、2**10 は 1024 です。',
  'Both x ** 2 and y ** n grow.',
  '対象は src/**/*.md と docs/** です。',
  'Pass **kwargs and **options on.',
  'これは \\*\\*「重要」\\*\\*な点です。',
  'これは &ast;&ast;「重要」&ast;&ast;な点です。',
  'Both Plan A** and Plan B** are free.',
  '田中**（仮名）と鈴木**（仮名）です。',
  'Use **cfg or **extra here.',
  'It is (1 + r)**years over (1 + g)**years.',
  '式は x**-a + y**-b です。',
  '対象は**/distと**/buildです。',
  'Fix it or f**k off.',
  '山田**さんの番号は 090-****-**** です。',
  '太字は ** で囲み、** で閉じます。',
  'べき乗（**）と「**」の話です。',
  '係数は 0.35** でした。',
  '*** REMOTE GEMS ***',
  '`**「a」**b` と <code>は**「a」**b</code> です。',
  '![図は**21%**です](a.png)',
  '***\n\n式は $a**b_{1}$ です。',
])('passes %s', (source) => {
  expect(findPairs(source)).toEqual([]);
});

test('the rendered HTML outranks the source', () => {
  const source = '数字は**21%**です。\n\n2**10 と ** 空白 **です。';
  const friendly = '<p>数字は<strong>21%</strong>です。</p>\n<p>2**10 と ** 空白 **です。</p>';
  expect(findPairs(source, { html: friendly })).toEqual([['** 空白 **', '**空白** ']]);
  expect(findPairs(source, { html: markdownToHtml(source).html, isCjkFriendly: true })).toHaveLength(2);
  expect(findPairs(source, { html: '<p>太字</p>' })).toEqual([]);
  // Remark takes an emoji for a letter, and satteri for punctuation.
  expect(findPairs('**完成！**🎉', { html: '<p>**完成！**🎉</p>' })).toHaveLength(1);
});

test.each(['a.md', 'a.mdx', 'a.mdoc'])('in %s, an emoji beside ** passes where the parser is not known', (file) => {
  expect(findPairs('味噌汁は**🔥熱いうち**に飲みます。\n\n🎉**「手前味噌」** ができました。', { file })).toEqual([]);
  expect(findPairs('🎉**「手前味噌」**ができました。', { file })).toHaveLength(1);
});

test("an emoji beside ** is reported just where the site's parser leaves asterisks", async () => {
  const remark = await createMarkdownProcessor({ syntaxHighlight: false, smartypants: false });
  const renderers = {
    remark: async (source) => (await remark.render(source)).code,
    satteri: (source) => markdownToHtml(source).html,
  };
  const edge = fc.constantFrom('', '', '🔥', '✅', '⚠️', '𠮷', '％');
  const outside = fc.constantFrom('は', ' ', '、', '🎉');
  const bold = fc.tuple(outside, edge, edge, outside).map(([a, b, c, d]) => `前${a}**${b}味噌${c}**${d}後`);
  const line = fc.array(bold, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(line, fc.constantFrom('remark', 'satteri'), async (spans, parser) => {
    const broken = [];
    for (const span of spans) if ((await renderers[parser](span)).includes('**')) broken.push(/\*.*\*/.exec(span)[0]);
    const source = spans.join('');
    const html = await renderers[parser](source);
    // Broken pairs may close each other, and leave no asterisks.
    fc.pre(broken.length === 0 || html.includes('**'));
    for (const origin of [{ file: 'a.md' }, { file: 'a.mdx' }, { file: 'a.md', html }]) {
      const pairs = findPairs(source, { ...origin, parsers: { markdown: parser, mdx: parser } });
      expect(pairs.map(([text]) => text)).toEqual(broken);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('reads the HTML that a loader stored, but no built page', () => {
  const html = '<p>数字は**21%**です。</p><code>**a**</code>';
  expect(findPairs(html, { file: 'a.html', html }).map(([text]) => text)).toEqual(['**21%**']);
  expect(findPairs(html, { file: 'a.html' })).toEqual([]);
});

test('without HTML, a CJK-friendly site is spared what its plugin mends', () => {
  const source = '数字は**21%**です。\n\n** 空白 **です。\n\nIt is **21%**ish.';
  expect(findPairs(source, { file: 'a.mdx', isCjkFriendly: true }).map(([text]) => text)).toEqual([
    '** 空白 **',
    '**21%**',
  ]);
});

test('after the suggestions, both parsers make bold just what was meant, and no word has changed', async () => {
  const remark = await createMarkdownProcessor({ syntaxHighlight: false, smartypants: false });
  const word = fc.constantFrom(
    '設定',
    'です',
    '모델',
    'Astro',
    '21%',
    '「重要」',
    '価格（税込）',
    '`a*b`',
    '[頁](/a)',
    '𠮷野',
  );
  const text = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(''));
  const padding = fc.constantFrom('', '', '', ' ');
  const bold = fc.tuple(padding, text, fc.constantFrom('', '。', '：', '🎉'), padding).map((parts) => parts.join(''));
  const between = fc.constantFrom('漢字', '、', ' ', ' then ', '。\n次', '（例）', '值', ' *斜体* ', '🎉');
  const start = fc.constantFrom('', '文', '- 文', '> ');
  const line = fc.tuple(start, fc.array(fc.tuple(bold, between), { minLength: 1, maxLength: 4 }));
  const read = (html) => ({
    text: html
      .replace(/<[^>]*>/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    bold: [...html.matchAll(/<strong>(.*?)<\/strong>/gs)].map(([, inner]) => inner.trim()),
  });

  let mended = 0;
  const property = fc.asyncProperty(line, async ([prefix, spans]) => {
    const write = (open, close) => prefix + spans.map(([inner, rest]) => open + inner + close + rest).join('');
    const source = write('**', '**');
    const findings = find('broken-emphasis', source);
    if (findings.length === 0 || findings.some(({ suggestion }) => !suggestion)) return;
    mended++;
    const lines = source.split('\n');
    for (const { line, column, endColumn, suggestion } of findings.toReversed()) {
      lines[line - 1] = lines[line - 1].slice(0, column - 1) + suggestion + lines[line - 1].slice(endColumn - 1);
    }
    const meant = read(markdownToHtml(write('<strong>', '</strong>')).html);
    expect(read(markdownToHtml(lines.join('\n')).html)).toEqual(meant);
    expect(read((await remark.render(lines.join('\n'))).code)).toEqual(meant);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(mended).toBeGreaterThan(200);
});

test('in MDX, an element on one line is read, and a prop is not', () => {
  const source = '本文です。\n\n<Note title="これは**「題」**です">これは**「重要」**です</Note>';
  expect(find('broken-emphasis', source, { file: 'a.mdx' }).map(({ text }) => text)).toEqual(['**「重要」**']);
});
