import { isDialect } from './format.ts';
import type { Format } from './types.ts';

/** The longest article that is read, in UTF-16 units. A long post is 50,000, and a whole book 1,000,000. */
export const MAX_ARTICLE_LENGTH = 4_000_000;

/** The longest data file or HTML page. One may hold all the records of a site. */
export const MAX_DATA_LENGTH = 20_000_000;

/** How deep Markdown and data are followed. js-yaml stops here too; people stop at about ten. */
export const MAX_NESTING = 100;

/** Why a source of this length is not read, if it isn't. */
export function explainExcess(length: number, format: Format): string | undefined {
  const limit = isDialect(format) ? MAX_ARTICLE_LENGTH : MAX_DATA_LENGTH;
  if (length <= limit) return undefined;
  return `This is longer than ${limit.toLocaleString('en')} characters, so it was not read. Split it up, or ignore it.`;
}

/** The parser's time grows with the square of these, and a million would take minutes. People write fewer than ten. */
const MAX_LINE_MARKS = 1_000;
const LINE_MARKS = new RegExp(String.raw`^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){${MAX_LINE_MARKS + 1}}`, 'm');

/** The same holds for the tags and expressions in one block of MDX. A long table of components has a thousand. */
const MAX_BLOCK_TAGS = 10_000;

/** Why the parser is not given an article, if it isn't. */
export function explainDensity(source: string, format: Format): string | undefined {
  // A shorter text is quick to parse, whatever it holds.
  if (source.length <= MAX_BLOCK_TAGS || !isDialect(format)) return undefined;
  const advice = 'so this file was not read. Split it up, or ignore the file.';
  if (LINE_MARKS.test(source)) {
    return `A line begins with more than ${MAX_LINE_MARKS.toLocaleString('en')} marks of quotations or lists, ${advice}`;
  }
  const isDense = (block: string): boolean =>
    block.length > MAX_BLOCK_TAGS && block.split(/[<{]/).length - 1 > MAX_BLOCK_TAGS;
  return format === 'mdx' && source.split(/\n\s*\n/).some(isDense)
    ? `A block has more than ${MAX_BLOCK_TAGS.toLocaleString('en')} tags and expressions, ${advice}`
    : undefined;
}
