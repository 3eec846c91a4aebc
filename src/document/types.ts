/** How a source is written. The last three are data files, which have fields and no body. */
export type Format = 'markdown' | 'mdx' | 'markdoc' | 'html' | 'yaml' | 'json' | 'toml';

/** UTF-16 offsets; `end` is one past the last unit. */
export interface Range {
  start: number;
  end: number;
}

/** A line and a UTF-16 column, both from 1. */
export interface Position {
  line: number;
  column: number;
}

/**
 * What a reader reads of a source. Each stretch of code, maths, URL, comment or tag is replaced by one U+FFFC,
 * character references are decoded, and every line ends in `\n`. Markdown's own punctuation (`#`, `**`, `|`, `>`, list
 * markers, the brackets around link text) stays, so `[text](url)` reads `[text]\uFFFC`.
 */
export interface Prose {
  text: string;
  /** Where a range of `text` lies in the source. */
  locate(range: Range): Range;
}

/** One string in front matter or a data file that holds text: not a slug, path, URL, date or id. */
export interface Field {
  path: (string | number)[];
  prose: Prose;
}

/** A range of the source that its author marked as meant. */
export interface Exemption extends Range {
  by: 'comment' | 'lang';
  /** The rules that an ignore comment names; all of them when absent. */
  rules?: string[];
}

/** Why a source could not be read in full, and what to do about it. */
export interface Fault extends Range {
  message: string;
  /** The file is not in UTF-8. */
  isEncoding?: boolean;
}

/** A source, taken apart. */
export interface Document {
  /** The text without its BOM. Every source offset counts from here. */
  source: string;
  /** Front matter, or a data file's whole value, as written: no schema has touched it. `{}` when there is none. */
  data: unknown;
  fields: Field[];
  body: Prose;
  exemptions: Exemption[];
  /** Broken front matter, MDX that doesn't parse, input past a limit. Whatever could be read is still here. */
  faults: Fault[];
}
