import { estimateRate } from './rates.ts';
import { readChive } from './sources/spacy.ts';
import { type Headword, readSudachi } from './sources/sudachi.ts';
import { readMessages } from './sources/vscode.ts';

/** What the Japanese sources say about words written in kanji. */
export interface Japanese {
  /** Common words of two kanji or more, and the stems of inflected words with their first kana: 見落と. */
  words: Set<string>;
  /** Those of `words` that IPADIC has. SudachiDict lists even misspellings. */
  established: Set<string>;
  names: Set<string>;
  /** The rate on the web of each word, name and single kanji that has one. */
  rates: Map<string, number>;
  /** Those of `words` that are in everyday use, in their usual spelling. */
  usual: Set<string>;
  /** Those of `established` that take な: 複雑. */
  adjectives: Set<string>;
  /** Single kanji that are nouns in use. */
  nouns: Set<string>;
  /** Single kanji that go before a word: prefixes, numerals, and adverbs such as 今. */
  prefixes: Set<string>;
  /** Single kanji that go after a word: suffixes and counters. */
  suffixes: Set<string>;
  numerals: Set<string>;
  /** Every stretch of two or three kanji in the messages of Japanese software. */
  inSoftware: Set<string>;
}

const KANJI_WORD = /^[㐀-鿿]+$/;
const STEM = /^[㐀-鿿]{1,3}[ぁ-ん]/;
/** chiVe's 10,000th word has about this rate. */
const CHIVE_RATE_AT_10000 = 2.5;
/** chiVe counts every spelling of a word as the usual one. This share is put down to each other: 函数 for 関数. */
const VARIANT_SHARE = 0.1;
/** Beyond this rank, words are literary or technical: 伝単, 黙契. */
const USUAL_WORDS = 60_000;
/** A single kanji that is rarer than this is hardly a noun by itself, whatever a dictionary says. */
const LEAST_NOUN_RATE = 0.3;

/** Sorts the headwords of IPADIC and SudachiDict, and finds how often each is used. */
export function collectJapanese(ipadic: Headword[]): Japanese {
  const isName = ({ partOfSpeech }: Headword): boolean => partOfSpeech.includes('固有名詞');
  const isWord = (headword: Headword): boolean => !isName(headword) && !/^(補助)?記号|文語/.test(headword.partOfSpeech);
  const all = [...ipadic, ...readSudachi()];
  const inKanji = [...readChive()].filter(([word]) => /^[㐀-鿿]/.test(word));
  const ranks = new Map(inKanji.map(([word, { rank }]) => [word, rank]));
  const rates = estimateRates(all, ranks);
  const listKanji = (headwords: Headword[], partOfSpeech: RegExp): string[] =>
    headwords
      .filter(
        (each) =>
          each.surface.length === 1 &&
          each.surface === each.normalized &&
          isWord(each) &&
          partOfSpeech.test(each.partOfSpeech),
      )
      .flatMap(({ surface }) => findKey(surface) ?? []);

  return {
    words: collectKeys(all.filter(isWord)),
    established: collectKeys(ipadic.filter(isWord)),
    names: collectKeys(all.filter((headword) => isName(headword) && KANJI_WORD.test(headword.surface))),
    rates,
    usual: collectKeys(all.filter((each) => isWord(each) && (ranks.get(each.surface) ?? Infinity) <= USUAL_WORDS)),
    adjectives: collectKeys(ipadic.filter(({ partOfSpeech }) => partOfSpeech.includes('形容動詞語幹'))),
    nouns: new Set(listKanji(all, /^名詞/).filter((kanji) => (rates.get(kanji) ?? 0) >= LEAST_NOUN_RATE)),
    prefixes: new Set(listKanji(ipadic, /^(接頭詞|名詞,数|名詞,副詞可能)/)),
    suffixes: new Set(listKanji(ipadic, /^名詞,(接尾|非自立)/)),
    numerals: new Set(listKanji(ipadic, /^名詞,数/)),
    inSoftware: new Set(
      [...readMessages('ja').matchAll(/(?=(([㐀-鿿]{2})[㐀-鿿]?))/g)].flatMap((match) => match.slice(1)),
    ),
  };
}

/** Whether a kanji is a word or an affix by itself. */
export function isFree(kanji: string, { nouns, prefixes, suffixes }: Japanese): boolean {
  return nouns.has(kanji) || prefixes.has(kanji) || suffixes.has(kanji);
}

function estimateRates(headwords: Headword[], ranks: Map<string, number>): Map<string, number> {
  const rates = new Map<string, number>();
  const raise = (spelling: string, word: string, share: number): void => {
    const key = findKey(spelling);
    const rate = estimateRate(ranks.get(word), CHIVE_RATE_AT_10000) * share;
    if (key && rate > (rates.get(key) ?? 0)) rates.set(key, rate);
  };
  for (const word of ranks.keys()) raise(word, word, 1);
  for (const { surface, normalized } of headwords) raise(surface, normalized, VARIANT_SHARE);
  return rates;
}

/** A spelling as the lexicon keys it: its kanji, and the first kana if any follow. */
function findKey(spelling: string): string | undefined {
  return KANJI_WORD.test(spelling) ? spelling : STEM.exec(spelling)?.[0];
}

function collectKeys(headwords: Headword[]): Set<string> {
  return new Set(headwords.flatMap(({ surface }) => findKey(surface) ?? []).filter((key) => key.length > 1));
}
