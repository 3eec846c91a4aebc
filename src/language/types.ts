/** The rules that read an entry's text. */
export type SignRule = 'foreign-script' | 'foreign-kanji' | 'chinese-word' | 'foreign-word' | 'broken-text';

/** A word or phrase that doesn't belong in Japanese text, as UTF-16 offsets into that text. */
export interface Sign {
  rule: SignRule;
  start: number;
  end: number;
  /** `strong` is an error. `weak` depends on the rest of the entry. `doubtful` is a warning at most. */
  evidence: 'strong' | 'weak' | 'doubtful';
  /** What it is written in, for people and for summaries: `Hangul`, `Cyrillic`, `Simplified Chinese`, `Latin`. */
  script: string;
  /** What is wrong and what to do next. */
  message: string;
  /** The Japanese for the whole range, where that is certain. */
  suggestion?: string;
}

/** What a whole text is written in. `none` has no letters to judge by. */
export interface Language {
  kind: 'japanese' | 'latin' | 'other' | 'none';
  /** For messages, and to tell translations apart: `Japanese`, `English`, `Chinese`, `Korean`, `Cyrillic`. */
  name: string;
}
