import { readText } from './packages.ts';

/** One word of Chinese, in simplified characters. */
export interface ChineseWord {
  /** Occurrences in jieba's corpus of some 60 million words. */
  frequency: number;
  /** In the ICTCLAS tag set: `nr` is a person, `ns` a place, `d` an adverb. */
  tag: string;
}

/** Every word of jieba's dictionary. */
export function readJieba(): Map<string, ChineseWord> {
  const words = new Map<string, ChineseWord>();
  for (const line of readText('@node-rs/jieba/dict.txt').trim().split('\n')) {
    const [word = '', frequency, tag = ''] = line.split(' ');
    words.set(word, { frequency: Number(frequency), tag });
  }
  return words;
}
