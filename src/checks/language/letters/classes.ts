/** What a character is to a reader of Japanese. The order matters: the predicates in `characters.ts` test ranges. */
export const Char = {
  /** Spaces, digits, punctuation, symbols and emoji that belong to no one language. */
  Neutral: 0,
  Hiragana: 1,
  Katakana: 2,
  /** A kanji of Japanese, or one that is in no Chinese set either, and so is somebody's name. */
  Kanji: 3,
  /** A Japanese kanji that is a function word in Chinese: 的, 了, 是. */
  Particle: 4,
  /** Held by JIS and common in Chinese, but in no everyday Japanese word: 售, 卡. */
  Uncommon: 5,
  /** Outside the Japanese sets, and rare in Chinese too. */
  Unlisted: 6,
  /** The traditional form of an everyday kanji, which Japanese keeps in names and old texts: 處, 國. */
  OldForm: 7,
  /** A simplified form that Japanese also knows, as a variant or in names: 范, 泪. */
  SimplifiedVariant: 8,
  /** Written in traditional Chinese and not in Japanese: 說, 嗎. */
  Traditional: 9,
  /** Written in simplified Chinese and not in Japanese, even if JIS holds it: 问, 开. */
  Simplified: 10,
  Latin: 11,
  /** A letter of a script that Japanese doesn't use. */
  ForeignLetter: 12,
  /** A vowel sign or an accent of such a script. */
  ForeignMark: 13,
  /** A digit or a punctuation mark of such a script. */
  ForeignSign: 14,
  /** The first half of a surrogate pair, which needs a closer look. */
  Astral: 15,
} as const;

/** One of those classes. */
export type Char = (typeof Char)[keyof typeof Char];
