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
  /** At least 5,000 times as frequent in Chinese as in Japanese, or in the glossary. */
  Chinese: 'A',
  /** 1,000 times, or a word that only Chinese uses for software: 平台. */
  LikelyChinese: 'B',
  /** 100 times, or a word that Japanese has a small use for: 董事長. */
  PossiblyChinese: 'C',
  /** A rarer word of Chinese, or a Chinese name: 袁世凱. */
  Uncertain: 'D',
} as const;

/** One of those kinds. */
export type Word = (typeof Word)[keyof typeof Word];

/** Whether a word is Chinese, however surely. */
export function isChinese(kind: Word | undefined): boolean {
  return kind !== undefined && kind !== Word.Name && !isCommon(kind);
}

/** Whether a word is Japanese, and frequent enough to suggest. */
export function isInUse(kind: Word | undefined): boolean {
  return kind === Word.Japanese || kind === Word.Shared;
}

/** Whether a word is Japanese, and not a name. */
export function isCommon(kind: Word | undefined): boolean {
  return isInUse(kind) || kind === Word.Obscure;
}
