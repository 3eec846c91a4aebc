/** The rules that read an entry's text. */
export type SignRule = 'foreign-script' | 'foreign-kanji' | 'chinese-word' | 'foreign-word' | 'broken-text';

/**
 * How much a sign proves. `strong` is an error. `weak` and `faint` are errors in an entry that has a strong sign;
 * elsewhere, the first is a warning and the second is nothing. `doubtful` is a warning at most.
 */
export type Evidence = 'strong' | 'weak' | 'faint' | 'doubtful';

/** A word or phrase that doesn't belong in Japanese text, as UTF-16 offsets into that text. */
export interface Sign {
  rule: SignRule;
  start: number;
  end: number;
  evidence: Evidence;
  /** What it is written in, for people and for summaries: `Hangul`, `Cyrillic`, `Simplified Chinese`, `Latin`. */
  script: string;
  /** What is wrong and what to do next. */
  message: string;
  /** The Japanese for the whole range, where that is certain. */
  suggestion?: string;
  /** The word, on a weak sign of a kind that honest text has only by accident. Different clues corroborate each other. */
  clue?: string;
}

/** What a whole text is written in. `none` has no letters to judge by. */
export interface Language {
  kind: 'japanese' | 'latin' | 'other' | 'none';
  /** For messages, and to tell translations apart: `Japanese`, `English`, `Chinese`, `Korean`, `Cyrillic`. */
  name: string;
}
