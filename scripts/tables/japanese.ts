import type { Headword } from './sources/sudachi.ts';

/** What the Japanese dictionaries say about words written in kanji. */
export interface Japanese {
  /** Common words of two kanji or more, and the stems of inflected words with their first kana: 見落と. */
  words: Set<string>;
  /** Those of `words` that IPADIC has. SudachiDict lists even misspellings. */
  established: Set<string>;
  /** Words and single kanji that the corpora behind the dictionaries show in use. */
  attested: Set<string>;
  names: Set<string>;
  /** Names that are usually written in katakana: 印度. */
  transliterations: Set<string>;
  /** Single kanji that are nouns in use. */
  nouns: Set<string>;
  /** Single kanji that go before a word: prefixes, numerals, and adverbs such as 今. */
  prefixes: Set<string>;
  /** Single kanji that go after a word: suffixes and counters. */
  suffixes: Set<string>;
  numerals: Set<string>;
  counters: Set<string>;
  /** Words that are usually written with kana: 切換 for 切り換え. */
  abbreviated: Set<string>;
  /** Every stretch of two or three kanji in the messages of Japanese software. */
  inSoftware: Set<string>;
  /** The kanji that those messages put after many different words: 者, 性, 名. */
  productive: Set<string>;
}

const KANJI_WORD = /^[㐀-鿿]+$/;
const STEM = /^[㐀-鿿]{1,3}[ぁ-ん]/;
/**
 * A cost that this many words share is the default for their part of speech: training never met them.
 * Each meeting lowers it a little.
 */
const DEFAULT_COST_WORDS = 600;
/** A suffix that follows this many different words can follow any. */
const PRODUCTIVE_STEMS = 4;

/** Sorts the headwords of both dictionaries. `messages` are those of a program in Japanese. */
export function collectJapanese(ipadic: Headword[], sudachi: Headword[], messages: string): Japanese {
  const isName = ({ partOfSpeech }: Headword): boolean => partOfSpeech.includes('固有名詞');
  const isWord = (headword: Headword): boolean => !isName(headword) && !/^(補助)?記号|文語/.test(headword.partOfSpeech);
  const all = [...ipadic, ...sudachi];
  const names = all.filter((headword) => isName(headword) && KANJI_WORD.test(headword.surface));
  const inUse = [...seenInTraining(ipadic), ...seenInTraining(sudachi)].filter(isWord);
  const singles = (headwords: Headword[], partOfSpeech: RegExp): Set<string> =>
    spellings(
      headwords.filter((each) => each.surface.length === 1 && partOfSpeech.test(each.partOfSpeech)),
      1,
    );

  return {
    words: spellings(all.filter(isWord), 2),
    established: spellings(ipadic.filter(isWord), 2),
    attested: spellings(inUse, 1),
    names: spellings(names, 2),
    transliterations: spellings(
      names.filter(({ normalized }) => /^[ァ-ー]+$/.test(normalized)),
      2,
    ),
    nouns: singles(inUse, /^名詞/),
    prefixes: singles(ipadic, /^(接頭詞|名詞,数|名詞,副詞可能)/),
    suffixes: singles(ipadic, /^名詞,(接尾|非自立)/),
    counters: singles(ipadic, /助数詞/),
    numerals: singles(ipadic, /^名詞,数/),
    abbreviated: spellings(
      sudachi.filter(({ normalized }) => /[ぁ-ん]/.test(normalized)),
      2,
    ),
    inSoftware: new Set([...messages.matchAll(/(?=(([㐀-鿿]{2})[㐀-鿿]?))/g)].flatMap((match) => match.slice(1))),
    productive: productiveSuffixes(messages),
  };
}

function productiveSuffixes(messages: string): Set<string> {
  const stems = new Map<string, number>();
  for (const word of new Set(messages.match(/(?<![㐀-鿿])[㐀-鿿]{3}(?![㐀-鿿])/g))) {
    stems.set(word.charAt(2), (stems.get(word.charAt(2)) ?? 0) + 1);
  }
  return new Set([...stems].filter(([, count]) => count >= PRODUCTIVE_STEMS).map(([suffix]) => suffix));
}

/** Each headword as the lexicon keys it: its kanji, and the first kana if any follow. */
function spellings(headwords: Headword[], shortest: number): Set<string> {
  const keys = headwords.map(({ surface }) => (KANJI_WORD.test(surface) ? surface : (STEM.exec(surface)?.[0] ?? '')));
  return new Set(keys.filter((key) => key.length >= shortest));
}

function seenInTraining(dictionary: Headword[]): Headword[] {
  const sharing = new Map<string, number>();
  const count = (partOfSpeech: string, cost: number): number => sharing.get(partOfSpeech + cost) ?? 0;
  for (const { partOfSpeech, cost } of dictionary) sharing.set(partOfSpeech + cost, count(partOfSpeech, cost) + 1);
  const isDefault = ({ partOfSpeech, cost }: Headword): boolean =>
    count(partOfSpeech, cost) >= DEFAULT_COST_WORDS && count(partOfSpeech, cost) > count(partOfSpeech, cost + 1);
  return dictionary.filter((headword) => headword.normalized === headword.surface && !isDefault(headword));
}
