/**
 * The longest source that is read, in UTF-16 units. A data file of tens of megabytes fits, and the copies that reading
 * makes stay well inside Node's default heap.
 */
export const MAX_SOURCE_LENGTH = 100_000_000;

/** What is said of a longer one. */
export const TOO_LONG = `This is longer than ${MAX_SOURCE_LENGTH} characters, so it was not read. Split it up.`;

/** How deep Markdown and data are followed. js-yaml stops here too; people stop at about ten. */
export const MAX_NESTING = 100;
