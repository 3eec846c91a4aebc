/** The rules that read an entry's text. */
export type LeakRuleId = 'foreign-script' | 'foreign-kanji' | 'chinese-word' | 'foreign-word' | 'broken-text';

/**
 * How much a match proves. `strong` is an error, and `doubtful` a warning. `weak` is an error in an entry that has a
 * strong match, and a warning elsewhere. `faint` is a warning in such an entry, and nothing elsewhere.
 */
export type Confidence = 'strong' | 'weak' | 'faint' | 'doubtful';

/** `doubtful` weighs least: it is always shown, but says that the text is probably meant, and never becomes an error. */
const WEIGHT: Record<Confidence, number> = { doubtful: 0, faint: 1, weak: 2, strong: 3 };

/** The higher of two confidences. `undefined` is lower than any. */
export function stronger(a: Confidence | undefined, b: Confidence | undefined): Confidence | undefined {
  return a === undefined || (b !== undefined && WEIGHT[b] > WEIGHT[a]) ? b : a;
}

/** The lower of two confidences. */
export function weaker(a: Confidence, b: Confidence): Confidence {
  return WEIGHT[b] < WEIGHT[a] ? b : a;
}

/** A word or phrase that doesn't belong in the language of a text, as UTF-16 offsets into that text. */
export interface Match {
  rule: LeakRuleId;
  start: number;
  end: number;
  confidence: Confidence;
  /** What it is written in, for people and for summaries: `Hangul`, `Cyrillic`, `Simplified Chinese`, `Latin`. */
  script: string;
  /** What is wrong and what to do next. */
  message: string;
  /** What to write in place of the whole range, where that is certain. `fix` applies it unseen. */
  suggestion?: string;
  /** The word, on a weak match of a kind that honest text has only by accident. Different clues corroborate each other. */
  clue?: string;
}
