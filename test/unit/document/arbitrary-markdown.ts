import fc from 'fast-check';
import type { Dialect } from '../../../src/document/types.ts';

const PREFIXES = [
  ...[' ', '  ', '   ', '    ', '\t', '> ', '>', '- ', '-', '* ', '-   ', '-     ', '-\t'],
  ...['1. ', '2. ', '10) ', '[^n]: '],
];

const BLOCKS = [
  ...['', '', '', '```', '```js', '````', '~~~', '$$', '---', '===', '***', '- - -', '# 見出し `a`'],
  ...['| a | `b` |', '|---|:-:|', 'a | b', '-|-', '|-', ':-', '| `a|b` | c \\| `d` |'],
  ...['[a]: /url', '[b]: <u> "題"', '[a]:', '"題"', '[c]: 二つ の語', '[A b]: u'],
  ...['[//]: # "題"', '[//]: # (題)'],
];

const WORDS = [
  ...['文', 'の', 'a', ' ', ' ', '　', '1', '`', '``', '`a`', '$', '$$', '$x$', '$5', '\\', '\\`', '*', '|', '!', '#'],
  ...[
    '[',
    ']',
    '(',
    ')',
    '"',
    ':',
    '[a]',
    '[b]',
    '[]',
    '[a',
    'b]',
    '[^n]',
    '[^m]',
    '![',
    '](u)',
    '](u "題")',
    '](u v)',
  ],
  ...['](<u v>)', '](u(1))', '](', '[文](u)', '>', '< ', '&amp;', 'https://a.example/'],
];

const HTML = {
  blocks: [
    '<div>',
    '</div>',
    '<pre>',
    '</pre>',
    '<!--',
    '-->',
    '<!-- 注 -->',
    '<span>',
    '<img src=a/b>',
    '<?a',
    '<b a',
  ],
  words: ['<', '<b>', '</b>', '<b a="`">', '<b a=', '<b', '/>', '<!--', '-->', '<a:b>', '<ab:c>', '<a@b.c>', '{', '}'],
};

const JSX = {
  blocks: [
    ...['<A />', '<A b="c" d={[1, { e: "}" }]} />', '{/* 注 */}', '<A\n  b="c"\n/>', '{/*\n\n*/}', '<A /> {a}'],
    ...['<A>\n文\n</A>', '<A>\n\n- 文\n\n</A>', '<A>', '</A>', "import A from 'a';", "import { B } from 'b'"],
    ...['export const a = 1;', 'export const b = {\n\n};'],
  ],
  words: ['<b>文</b>', '<b>[</b>', '<br />', '{a}', '{a.b}', '{`a`}', '{a + 1}', '{/* ` */}', '\\{', '}'],
};

/** Short texts, thick with markup in every order, that put the rules of Markdown against each other. */
export function arbitraryMarkdown(dialect: Dialect): fc.Arbitrary<string> {
  const { blocks, words } = dialect === 'mdx' ? JSX : HTML;
  const joined = (parts: string[], maxLength: number): fc.Arbitrary<string> =>
    fc.array(fc.constantFrom(...parts), { maxLength }).map((chosen) => chosen.join(''));
  const prefix = fc.oneof(fc.constant(''), joined(PREFIXES, 2));
  const content = fc.oneof(fc.constantFrom(...BLOCKS, ...blocks), joined([...WORDS, ...words], 7));
  const line = fc.tuple(prefix, content).map((parts) => parts.join(''));
  return fc.array(line, { minLength: 1, maxLength: 9 }).map((lines) => lines.join('\n'));
}

const INLINES = [
  ...[
    '文',
    'の word ',
    '`code`',
    '`` a`b ``',
    '$x$',
    '$5 と $6 ',
    '\\*',
    '&amp;',
    '🎉',
    '[^n]',
    '[a]',
    '[文][a]',
    '[a][]',
  ],
  ...[
    '[文 `c`](/u(1) "題")',
    "文[](/u '題')",
    '![図](a.png (題))',
    '![図][a]',
    '[![図](a.png)](u)',
    ' https://a.example/ ',
  ],
];
const LEAVES = ['```js\nlet a;\n\n```', '~~~\n```\n~~~', '$$\nx^{2}\n$$', '***', '[b]: /u "題"', '[//]: # (注)'];

/** Documents as people write them: each construct is complete, and they nest. */
export function arbitraryArticle(dialect: Dialect): fc.Arbitrary<string> {
  const tags = ['<b title="題">文</b>', '<code>c</code>', '<br />', dialect === 'mdx' ? '{"その"}' : '<!-- 注 -->'];
  const inline = fc
    .array(fc.constantFrom(...INLINES, ...tags), { maxLength: 5 })
    .map((parts) => `前${parts.join('')}後`);
  const prefixLines = (first: string, rest: string) => (text: string) => first + text.replaceAll('\n', `\n${rest}`);
  const { blocks } = fc.letrec<{ block: string; blocks: string }>((tie) => ({
    blocks: fc.array(tie('block'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('\n\n')),
    block: fc.oneof(
      { maxDepth: 2 },
      inline,
      inline.map((text) => `## ${text}`),
      inline.map((text) => `${text} **${text}** ~~${text}~~\n${text}`),
      inline.map((text) => `| 列 | ${text} |\n|-|-|\n| ${text} | |`),
      fc.constantFrom(...LEAVES),
      tie('blocks').map(prefixLines('> ', '> ')),
      tie('blocks').map(prefixLines('1. ', '   ')),
      tie('blocks').map((text) => `<div title="題">\n\n${text}\n\n</div>`),
    ),
  }));
  return blocks.map((text) => `${text}\n\n[a]: /a\n\n[^n]: 注\n`);
}
