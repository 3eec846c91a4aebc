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
