/** The lexicon holds words of two characters up to this many. */
export const LONGEST_WORD = 4;

/** What the lexicon knows of a word. The values are the letters that stand for them in its table. */
export const Word = {
  Japanese: 'j',
  /** Japanese, and frequent in Chinese too, so a Chinese spelling of it is an easy slip. */
  Shared: 's',
  /** In a Japanese dictionary, but too rare to suggest. */
  Obscure: 'o',
  /** A Japanese proper noun. */
  Name: 'n',
  /** Frequent in Chinese, in no Japanese dictionary, and not something that Japanese would coin. */
  Chinese: 'A',
  /** The same, but less frequent. */
  LikelyChinese: 'B',
  /** Rare in Chinese, or possible in Japanese as a name, a coinage or an obscure word. */
  PossiblyChinese: 'C',
} as const;

/** One of those kinds. */
export type Word = (typeof Word)[keyof typeof Word];

/** Whether a word is Chinese, however surely. */
export function isChinese(kind: Word | undefined): boolean {
  return kind === Word.Chinese || kind === Word.LikelyChinese || kind === Word.PossiblyChinese;
}

/** Whether a word is Japanese, and not a name. */
export function isCommon(kind: Word | undefined): boolean {
  return kind === Word.Japanese || kind === Word.Shared || kind === Word.Obscure;
}
