import type { Rule } from './rules.ts';

/** One thing wrong, at one place. Lines and UTF-16 columns start at 1, and `endColumn` is one past the end. */
export interface Finding {
  rule: Rule;
  severity: 'error' | 'warning';
  /** Relative to the project root, with `/` between folders. An entry with no file is `<collection>/<id>`. */
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The source text at that position. */
  text: string;
  message: string;
  /** The Japanese for `text`, where that is certain. */
  suggestion?: string;
  /** What `text` is written in. */
  script?: string;
  /** The field that holds `text`, as `seo.title`, in an entry that has no file to point into. */
  field?: string;
  /** The rest of the line on either side of `text`, shortened. */
  context?: { before: string; after: string };
  /** The second place, in a finding about two files. */
  other?: { file: string; line: number };
  /** From 0 to 1: how much of this article is shared, or how similar the two are. */
  score?: number;
}
