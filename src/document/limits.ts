import { isDialect } from './format.ts';
import type { Fault, Format } from './types.ts';

/** The longest article that is read, in UTF-16 units. A long post is 50,000, and a whole book 1,000,000. */
export const MAX_ARTICLE_LENGTH = 4_000_000;

/** The longest data file or HTML page. One may hold all the records of a site. */
export const MAX_DATA_LENGTH = 20_000_000;

/** The most strings in one file, apart from ids and the like. Each takes up to 4 kB to check, if it has a finding. */
export const MAX_TEXTS = 250_000;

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

/** A parser of data takes up to a gigabyte for this many marks. */
const MAX_MARKS: Partial<Record<Format, number>> = { yaml: 500_000, toml: 1_500_000, json: 5_000_000 };

/** Why the parser is not given a source, if it isn't. */
export function explainDensity(source: string, format: Format): string | undefined {
  const advice = 'so this file was not read. Split it up, or ignore the file.';
  if (source.length > 10 * MAX_LINE_MARKS && isDialect(format) && LINE_MARKS.test(source)) {
    return `A line begins with more than ${MAX_LINE_MARKS.toLocaleString('en')} marks of quotations or lists, ${advice}`;
  }
  const limit = MAX_MARKS[format] ?? Number.POSITIVE_INFINITY;
  if (source.length <= limit || countMarks(source) <= limit) return undefined;
  return `There are more than ${limit.toLocaleString('en')} line breaks and ASCII punctuation marks, ${advice}`;
}

/** satteri's time and memory grow with the square of many floods of marks. A long post takes it 2 ms. */
export const MAX_PARSE_MS = 10_000;
/** The memory that it may take for one body. */
export const MAX_PARSE_KILOBYTES = 1_000_000;

/** The fault of a body that runs a parser out of time, memory or stack. */
export const TOO_COMPLEX: Fault = {
  start: 0,
  end: 0,
  message: `This nests too deep for the parser, or takes it over ${MAX_PARSE_MS / 1000} seconds or a gigabyte. Look for a long run of marks such as [ or *, or split the file up.`,
};

/** Whether Markdown could take satteri a second, were it to go through the whole text for each mark. */
export function mayParseSlowly(text: string): boolean {
  const steps = 1e9;
  return text.length ** 2 > steps && text.length * countMarks(text) > steps;
}

function countMarks(text: string): number {
  return text.length - text.replace(/[\n!-/:-@[-`{-~]+/g, '').length;
}
