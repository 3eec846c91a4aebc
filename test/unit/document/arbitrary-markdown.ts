import fc from 'fast-check';
import type { Dialect } from '../../../src/document/markdown/dialect.ts';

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

/** Short texts, thick with markup in every order, that put the shortcut's rules against each other. */
export function arbitraryMarkdown(dialect: Dialect): fc.Arbitrary<string> {
  const { blocks, words } = dialect === 'mdx' ? JSX : HTML;
  const joined = (parts: string[], maxLength: number): fc.Arbitrary<string> =>
    fc.array(fc.constantFrom(...parts), { maxLength }).map((chosen) => chosen.join(''));
  const prefix = fc.oneof(fc.constant(''), joined(PREFIXES, 2));
  const content = fc.oneof(fc.constantFrom(...BLOCKS, ...blocks), joined([...WORDS, ...words], 7));
  const line = fc.tuple(prefix, content).map((parts) => parts.join(''));
  return fc.array(line, { minLength: 1, maxLength: 9 }).map((lines) => lines.join('\n'));
}
