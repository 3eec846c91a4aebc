import type { Dialect } from '../../src/document/types.ts';
import { type Random, seeded } from '../duplicates/corpus.ts';

/** A text for the parser. One that repeats its marks can be made again with fewer or more of them. */
export interface Input {
  dialect: Dialect;
  repeats: number;
  /** The pieces at odd indices are the ones that repeat. */
  pieces: string[];
}

const MARKS = [
  ...'\n\n\n\n   \t\r\0\v\f\u00A0\u2028\u3000\uFEFF\uDC00\uD800a1文。「🎉*_~`$[]()<>{}|\\&!#:-+=^"\'@./,;%',
  ...['\n\n', '\r\n', '    ', '> ', '- ', '* ', '1. ', '- [ ] ', '# ', '---\n', '===\n', '```', '```js\n', '~~~', '$$'],
  ...['**', '__', '~~', '*a ', ' a*', '| a ', '|-', '|:-:', '|a|b|\n|-|-|\n', '|\n', '  \n', '\\\n', '&amp;', '&#0;'],
  ...['[a]', '[a](', '](b)', '![', '[[', '[a]: b\n', '[a]:', '[^a]', '[^a]: ', '[^', '[!NOTE]', ':::a', '{#a}'],
  ...['<a>', '</a>', '<A>', '</A>', '<A />', '<>', '</>', '<a b="', '<A b={', '<div>', '</div>', '<pre>', '<svg>'],
  ...['<!--', '-->', '<?', '<!A', '<![CDATA[', 'https://a.example/', 'www.', 'a@b.c', '<a:', '{a}', '{/*', '*/}', '${'],
  ...['{% a %}', '{% /a %}', '{% ', '\n\nimport a from "a"\n', '\n\nexport const a = ', '=>', '{...a}'],
];

/** The most times that a piece is repeated. It is enough for quadratic time to stand out. */
const MAX_REPEATS = 50_000;

/** The input with a given number: a jumble of marks, a damaged article, or now and then a flood of a few marks. */
export function makeInput(number: number, articles: string[]): Input {
  const random = seeded((Math.imul(number, 0x9e3779b1) >>> 1) + 1);
  const dialect = random.pick<Dialect>(['markdown', 'markdown', 'markdoc', 'mdx']);
  if (random.below(1_000) === 0) {
    const pieces = [jumble(random, 3), jumble(random, 4), jumble(random, 2), jumble(random, 2), jumble(random, 2)];
    return { dialect, pieces, repeats: random.below(MAX_REPEATS) };
  }
  const isDamaged = articles.length > 0 && random.below(4) === 0;
  return { dialect, pieces: [isDamaged ? damage(random.pick(articles), random) : jumble(random, 40)], repeats: 0 };
}

/** The text of an input. */
export function spell({ pieces, repeats }: Input): string {
  return pieces.map((piece, index) => (index % 2 === 1 ? piece.repeat(repeats) : piece)).join('');
}

/** Drawn from a few marks, a text has far more of them that pair up or nest. */
function jumble(random: Random, limit: number): string {
  const marks = Array.from({ length: 2 + random.below(12) }, () => random.pick(MARKS));
  return Array.from({ length: random.below(limit + 1) }, () => random.pick(marks)).join('');
}

function damage(article: string, random: Random): string {
  const excerpt = (limit: number): string => article.slice(random.below(article.length)).slice(0, random.below(limit));
  let text = excerpt(3_000);
  for (let edits = random.below(12); edits > 0; edits--) {
    const at = random.below(text.length);
    text = text.slice(0, at) + random.pick(['', jumble(random, 4), excerpt(100)]) + text.slice(at + random.below(20));
  }
  return text;
}
