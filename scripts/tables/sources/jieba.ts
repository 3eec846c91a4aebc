import { readOpenCC } from './opencc.ts';
import { readText } from './packages.ts';

/** How Chinese uses one word. */
export interface ChineseWord {
  /** In simplified characters. */
  spelling: string;
  /** Occurrences in jieba's corpus of some 60 million words. */
  frequency: number;
  /** In the ICTCLAS tag set: `nr` is a person, `ns` a place, `d` an adverb. */
  tag: string;
  /** A term of computing, which that corpus of newspapers and novels undercounts. */
  isTerm: boolean;
  /** Occurrences in the messages of VS Code, for the mainland and for Taiwan. */
  inSoftware: number;
}

/** Every word of jieba's dictionary, in simplified characters. */
export function readJieba(): Map<string, ChineseWord> {
  // The words that OpenCC replaces for Taiwan are nearly all the mainland's terms of computing.
  const toSimplified = readOpenCC('TSCharacters');
  const simplify = (word: string): string => [...word].map((kanji) => toSimplified.get(kanji) ?? kanji).join('');
  const terms = new Set([...readOpenCC('TWPhrases').keys()].map(simplify));

  const words = new Map<string, ChineseWord>();
  for (const line of readText('@node-rs/jieba/dict.txt').trim().split('\n')) {
    const [word = '', frequency, tag = ''] = line.split(' ');
    words.set(word, { spelling: word, frequency: Number(frequency), tag, isTerm: terms.has(word), inSoftware: 0 });
  }
  return words;
}
