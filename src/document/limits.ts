/**
 * The longest source that is read, in UTF-16 units. A data file of tens of megabytes fits, and the copies that reading
 * makes stay well inside Node's default heap.
 */
export const MAX_SOURCE_LENGTH = 100_000_000;

/** What is said of a longer one. */
export const TOO_LONG = `This is longer than ${MAX_SOURCE_LENGTH} characters, so it was not read. Split it up.`;

/** How deep quotations, lists and data may nest. js-yaml, and so Astro, stops here too; people stop at about ten. */
export const MAX_NESTING = 100;

/** The most Markdown of one source that goes to mdast, which takes some seconds over this. A long post is 50,000. */
export const MAX_PARSED_LENGTH = 1_000_000;

/** The most lines of those. mdast's time grows with the square of the number of lists and quotations. */
export const MAX_PARSED_LINES = 20_000;

/**
 * The most brackets, braces, backticks and dollars that a paragraph may hold when it goes to mdast, whose time grows
 * with the square of their number. A paragraph of a thousand links fits.
 */
export const MAX_PARAGRAPH_MARKS = 2_500;
