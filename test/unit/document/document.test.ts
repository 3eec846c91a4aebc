import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../src/document/document.ts';
import type { Format } from '../../../src/document/types.ts';
import { arbitraryMarkdown } from './arbitrary-markdown.ts';

/** The body, with `◆` for U+FFFC, which editors don't show. */
function bodyOf(source: string, format: Format = 'markdown'): string {
  const { body, faults } = readDocument(source, format);
  expect(faults).toEqual([]);
  return body.text.replaceAll('\uFFFC', '◆');
}

describe('Markdown', () => {
  test.each([
    ['an empty file', '', ''],
    ['punctuation', '# 見出し\n\n> - **強調**', '# 見出し\n\n> - **強調**'],
    ['inline code', '前 `开发` と ``a`b`` 後', '前 ◆ と ◆ 後'],
    ['stray backticks', '` 前\n\n问题\n\n` 後', '` 前\n\n问题\n\n` 後'],
    ['fences', '```js\n开\n```\n前\n~~~\n开\n~~~\n後', '◆\n前\n◆\n後'],
    ['a fence that its list ends', '- ```\n  开\n後', '- ◆\n後'],
    ['indented code', '前\n\n    开\n\n後', '前\n\n    ◆\n\n後'],
    ['an indented paragraph in a list', '1. 前\n\n    後', '1. 前\n\n    後'],
    ['an indented first paragraph', '\n\t问题 `开`', '\n\t问题 ◆'],
    ['the title of a fence', '```js title="題" ins="开" {"注":1}\ntitle="开"\n```', '◆題◆注◆'],
    ["a fence titled with a file's name", '```js title="src/开发.js"\n```\n\n```md title="开发.md"\n```', '◆\n\n◆'],
    ['a sentence in a block of maths', '$$\n问题です\n$$\n\n$$\n\\text{は、}\n$$', '$$\n问题です\n$$\n\n◆'],
    ['a sentence beside TeX', '$$ \\alpha の问题です。 $$', '$$ \\alpha の问题です。 $$'],
    ['words between dollars', '$问题$', '$问题$'],
    ['a sentence in place of attributes', ':::note{问题です。}', '◆{问题です。}'],
    ['the title among attributes', ':::note{title="題" icon="开"}', '◆題◆'],
    ['backticks that a bare URL takes in', 'https://a.example/a`问题です`', '◆`问题です`'],
    ['a table', '| `a` | 文 |\n|-|-|\n| `b | 文` |', '| ◆ | 文 |\n|-|-|\n| `b | 文` |'],
    ['links', '[文](/开发) [文](/a "題")', '[文]◆ [文]◆題◆'],
    ['a tag that is never finished', '<div a\n\n问题 <b>文</b>', '◆\n\n问题 ◆文◆'],
    ['images', '![図の `a`](开.png)', '![図の `a`]◆'],
    ['references', '[文][开] [无]\n\n[开]: /开 "題"', '[文]◆ [无]\n\n◆題◆'],
    ['footnotes', '文[^开]\n\n[^开]: 注', '文◆\n\n◆ 注'],
    ['heading ids', '## 見出し {#开发}', '## 見出し ◆'],
    ['directives', ':::note[題]{icon="a"}\n文\n:::', '◆[題]◆\n文\n:::'],
    ['maths', '式 $αβ$ と $\\text{その}$\n\n$$\nΣ\n\nΠ\n$$', '式 ◆ と ◆\n\n◆'],
    ['prices', '$5 から [文](u) $10 まで', '$5 から [文]◆ $10 まで'],
    ['prices without spaces', '$400M规模$3億', '$400M规模$3億'],
    ['a price before maths', '$5 なら $x$', '$5 なら ◆'],
    ['a path between prices', '$5で、问题はC:\\usersにあり、$50です', '$5で、问题は◆にあり、$50です'],
    ['price ranges', '価格帯は$$で、この问题は$$の店', '価格帯は$$で、この问题は$$の店'],
    ['double dollars in a line', '式 $$αβ $$1', '式 ◆1'],
    ['a block of maths that is never closed', '$$\n\nこの问题 `a`', '$$\n\nこの问题 ◆'],
    ['definitions as comments', '[//]: # (这个问题)\n\n[a]: <> "这"\n\n[b]: #b "題"', '◆\n\n◆\n\n◆題◆'],
    ['a quoted comment', '[//]: # "这个问题"', '◆'],
    ['shell variables', '$HOME 问题 $PATH', '$HOME 问题 $PATH'],
    [
      'character references',
      '&#x5F00;&#21457; &amp;lt; &eacute; &notes; &#0; \\&amp;',
      '开发 &lt; é &notes; � \\&amp;',
    ],
    ['brackets in an address and around a title', '[文](a(b(c)) (題)) [开]\n\n[开]: u', '[文]◆題◆ [开]\n\n◆'],
  ])('%s', (_, source, body) => {
    expect(bodyOf(source)).toBe(body);
  });

  test.each([
    ['https://example.com/a を见て', '◆ を见て'],
    ['https://example.com/aを见て', '◆を见て'],
    ['https://example.com/を见て', '◆を见て'],
    ['https://example.com/a问题を见て', '◆问题を见て'],
    ['https://example.com问题', '◆问题'],
    ['https://example.com/AI开发', '◆'],
    ['https://zh.wikipedia.org/wiki/2024年夏季奥林匹克运动会 を见て', '◆ を见て'],
    ['https://ko.wikipedia.org/wiki/2024년/a', '◆'],
    ['図は./images/开发.pngを见て', '図は◆を见て'],
    ['/home/user/文档/问题.txt と /文档/问题.txt と ~/文档.', '◆ と ◆ と ◆.'],
    ['C:\\Users\\用户\\桌面、次', '◆、次'],
    ['開発/运用 入力/IO/输出 A / 输出 /输出 etc./输出', '開発/运用 入力/IO/输出 A / 输出 /输出 etc./输出'],
    ['https://ja.wikipedia.org/wiki/漢字を见て', '◆を见て'],
    ['https://ja.wikipedia.org/wiki/Go_(言語)。', '◆。'],
    ['https://example.com/?q=开发&a=1、次', '◆、次'],
    ['(https://example.com/a) https://example.com/a(说明)', '(◆) ◆(说明)'],
    ['See www.example.com.', 'See ◆.'],
    ['連絡はa.b@example.co.jpまで <https://example.com/の>', '連絡は◆まで ◆'],
  ])('the address in %s', (source, body) => {
    expect(bodyOf(source)).toBe(body);
  });
});

describe('HTML in Markdown', () => {
  test.each([
    ['text', '<p class="开">文 &lt;</p>', '◆文 <◆'],
    ['attributes', '<img src="开.png" ALT="図" title=題 aria-label=\'札\' data-a="开">', '◆図◆題◆札◆'],
    ['code', '前<code>开<b>开</b></code>と<KBD>开</KBD>後', '前◆と◆後'],
    ['a script', '<script>\nif (a<b) "<!--"\n\n开\n</script>\n後', '◆\n後'],
    ['a comment across blocks', '<div>\n<!-- 开\n\n开 -->後', '◆\n◆後'],
    ['code that is never closed', '前 <code> 问题', '前 ◆ 问题'],
  ])('%s', (_, source, body) => {
    expect(bodyOf(source)).toBe(body);
  });
});

describe('MDX', () => {
  test.each([
    ['ESM', "import A from './开';\n\nexport const a = {\n\n  b: '开' };\n\n文", '◆\n\n◆开◆\n\n文'],
    ['expressions', '前 {a("开")} {/* 开 */} 後', '前 ◆ ◆ 後'],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the source holds a template.
    ['strings', '{"问题を"} {a ? `その${b}数` : "开"} {/* "の" */}', '◆问题を◆ ◆その◆数◆开◆ ◆'],
    [
      'JSX in an expression',
      '{a < b && <p id="の" title="その">It\'s 问题を{c}<code>の</code>直す</p>}',
      "◆その◆It's 问题を◆直す◆",
    ],
    ['exported data', "export const meta = [{ id: 'の', q: '问题', n: 'a' }], b = `の`;", '◆问题◆の◆'],
    ['an exported component', 'export function A({ b = "問" }) {\n  return <p class="の">问题</p>;\n}', '◆問◆问题◆'],
    ['exported code', 'export const sampleCode = `// 问题を`;\nexport const a = "の";', '◆の◆'],
    ['strings that only the code sees', '{a === "开" ? t("开") : { ko: "한", b: /开/ }[c]}', '◆'],
    ['a component named in capitals', '<FAQ answer="问题" /> <UI.A b="題" /> <a answer="开" />', '◆问题◆ ◆題◆ ◆'],
    ['props with a prefix', '<A class:list="开" data-a="开" aria-label="題" />', '◆題◆'],
    ['import attributes', "import a from './a.json' with { type: 'json' };\n\n文", '◆\n\n文'],
    ["a plugin's attributes", '## 題 {#a .b}\n\n*文*{.c} ![図](a){width=1 title="題"}', '## 題 ◆\n\n*文*◆ ![図]◆題◆'],
    ['a definition in an element', '<A b="題">\n\n[c]: /开\n\n文\n\n</A>', '◆題◆\n\n◆\n\n文\n\n◆'],
    ['text under a technical key', '<A link={{ text: "題", rel: "开" }} style={{ font: "开" }} />', '◆題◆'],
    ['translations', 'export const a = { zh: { title: ["开"] }, ja: { title: "问题です" } };', '◆问题です◆'],
    ['a fragment', '{a.map((b) => <><br />问题を</>)}', '◆问题を◆'],
    [
      'strings in props',
      '<Faq items={[{ id: "の", q: "问题を", a: ["./の.png", "直す"] }]} code={`の`} />',
      '◆问题を◆直す◆',
    ],
    ['an expression in code', '<pre>{`问题を`}</pre>', '◆'],
    ['indented text', '<A>\n    文 `开`\n</A>', '◆\n    文 ◆\n◆'],
    [
      'props',
      '<Card title="題" note={"注"} href="开" icon="开" a={{ b: "}", c: "开" }} imageSrc="开" />',
      '◆題◆注◆开◆',
    ],
    ['braces in maths', '式 $\\frac{a b}{c}$\n\n$$\n{a b}\n$$', '式 ◆\n\n◆'],
    ['what parses only as maths', '式 $a<b$', '式 ◆'],
    ['what parses only without maths', '<b>$$の</b>$$', '◆$$の◆$$'],
    ['directives', ':::note[題]{.a icon="c"}\n文\n:::\n\n# 題 {#a}', '◆[題]◆\n文\n:::\n\n# 題 ◆'],
  ])('%s', (_, source, body) => {
    expect(bodyOf(source, 'mdx')).toBe(body);
  });

  test.each([
    ['<A>\n\n问题 `开`', '<', 'This is not valid MDX: Expected a closing tag for `<A>`. Correct it', false],
    ['问题 `开` <a></b>', '<', 'This is not valid MDX: Unexpected closing tag', false],
    ['🎉问题 `开` {a b}', 'b', 'Unless a plugin reads it, this is not valid MDX: Could not parse expression', true],
  ])('%j is a fault, and is read as Markdown', (text, marked, message, isDoubtful) => {
    const { source, body, faults } = readDocument(`---\na: 1\n---\n${text}`, 'mdx');
    expect(body.text).toBe(readDocument(text, 'markdown').body.text);
    expect(faults).toMatchObject([{ message: expect.stringContaining(message), isDoubtful }]);
    expect(faults.map(({ start, end }) => source.slice(start, end))).toEqual([marked]);
  });
});

test('a closing tag in a list item, on which satteri ends the process, is a fault', () => {
  const { source, faults } = readDocument('<A>\n文\n\n1. </A>', 'mdx');
  expect(faults).toMatchObject([
    { start: source.indexOf('1. </A>'), message: expect.stringContaining('crashes the parser') },
  ]);
});

test.each([
  ['a closing tag in a list item', '<A>\n\n- 文 {/* 问题 */}\n\n  </A>'],
  ['a tag that runs out of its list item', '- <A\nid="c" /> 文 {/* 问题 */}'],
  ['an older kind of import', 'import a from "a" assert { type: "json" };\n\n文 {/* 问题 */}'],
])('%s, which only Astro 7 takes, is read as MDX', (_, source) => {
  const { body, faults } = readDocument(source, 'mdx');
  expect(body.text.match(/\p{L}+/gu)).toEqual(['文']);
  expect(faults).toEqual([]);
});

test('MDX may hold the newest JavaScript', () => {
  expect(readDocument('import a from "a" with { type: "json" };', 'mdx').faults).toEqual([]);
});

test('the imports of invalid MDX are still not prose', () => {
  expect(readDocument("import a from 'a';\n\n文 {{ a b }}", 'mdx').body.text).toBe('\uFFFC\n\n文 {{ a b }}');
});

describe('Markdoc', () => {
  test.each([
    ['tags', '{% card title="\\"題" type="开" a=$b %}\n    文 {% $c %}\n{% /card %}', '◆\\"題◆\n    文 ◆\n◆'],
    ['arrays and objects', '{% a items=["问题", { b: "題", href: "开" }] data-c="开" /%}', '◆问题◆題◆'],
    ['an indented fence', '{% a %}\n    ```\n    开\n\n    开\n    ```\n{% /a %}', '◆\n    ◆\n◆'],
    ['a tag in code', '`{% a title="开" %}`', '◆'],
    ['comments', '{% comment %}\n开\n{% /comment %}\n<!-- 开 -->', '◆\n◆'],
  ])('%s', (_, source, body) => {
    expect(bodyOf(source, 'markdoc')).toBe(body);
  });
});

describe('positions', () => {
  test('a word is located through all that was taken out before it', () => {
    const { source, body } = readDocument('\uFEFF---\r\na: 1\r\n---\r\n`a`\r\nhttp://a.b &#x5F00;发です', 'markdown');
    const start = body.text.indexOf('开发');
    const range = body.locate({ start, end: start + 2 });
    expect(source.slice(range.start, range.end)).toBe('&#x5F00;发');
  });

  test.each(['markdown', 'mdx', 'markdoc'] as const)(
    'in %s, whatever the line endings, text is where it says',
    (format) => {
      const property = fc.property(arbitraryMarkdown(format), fc.constantFrom('\r\n', '\r'), (text, ending) => {
        const clean = readDocument(text, format);
        const { source, body, faults } = readDocument(`\uFEFF${text.replaceAll('\n', ending)}`, format);
        expect([body.text, faults.length]).toEqual([clean.body.text, clean.faults.length]);
        for (const { 0: word, index } of body.text.matchAll(/[文の題]+/g)) {
          const { start, end } = body.locate({ start: index, end: index + word.length });
          expect(source.slice(start, end)).toBe(word);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 500 });
    },
  );
});
