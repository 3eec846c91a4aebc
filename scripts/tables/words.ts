import { Char } from '../../src/checks/language/classes.ts';
import { isChinese, LONGEST_WORD, Word } from '../../src/checks/language/ja/kanji/word-kinds.ts';
import { BORROWED_WORDS, JAPANESE_WORDS } from './exceptions.ts';
import type { Forms } from './forms.ts';
import { FREQUENT, grade, gradeInSoftware, isChineseName, RECURRING_TERM, USUAL, USUAL_TERM } from './grades.ts';
import type { Japanese } from './japanese.ts';
import { PARTICLES } from './kanji.ts';
import type { ChineseWord } from './sources/jieba.ts';

/** Everything that the lexicon is made from. */
export interface Vocabulary {
  japanese: Japanese;
  chinese: Map<string, ChineseWord>;
  forms: Forms;
  kanji: Map<string, Char>;
}

type Entry = [string, Word];

/** Longer words of Chinese are phrases, which their parts give away. */
const CHINESE_WORD = /^[㐀-鿿]{2,3}$/;

/** When two entries have one spelling, the later kind here wins. */
const PRECEDENCE: Word[] = [
  Word.Name,
  Word.Obscure,
  Word.Japanese,
  Word.Shared,
  Word.PossiblyChinese,
  Word.LikelyChinese,
  Word.Chinese,
];

/** Every word of the lexicon. Chinese words are keyed by their Japanese forms, which is what the checker looks up. */
export function collectWords(vocabulary: Vocabulary): Map<string, Word> {
  const words = new Map<string, Word>();
  const add = ([word, kind]: Entry): void => {
    if (PRECEDENCE.indexOf(kind) >= PRECEDENCE.indexOf(words.get(word) ?? kind)) words.set(word, kind);
  };
  for (const entry of japaneseEntries(vocabulary)) add(entry);
  for (const [word, usage] of vocabulary.chinese) {
    if (CHINESE_WORD.test(word)) for (const entry of chineseEntries(word, usage, vocabulary)) add(entry);
  }
  for (const word of Object.keys(JAPANESE_WORDS)) words.set(word, Word.Japanese);
  for (const word of Object.keys(BORROWED_WORDS)) words.set(word, Word.PossiblyChinese);

  // A long name, idiom or obscure word is needed only to explain a kanji or a word inside it that would otherwise look Chinese.
  const looksChinese = (word: string, at: number): boolean =>
    PARTICLES.includes(word.charAt(at)) || [2, 3].some((length) => isChinese(words.get(word.slice(at, at + length))));
  const isNeeded = ([word, kind]: Entry): boolean =>
    word.length <= (kind === Word.Name || kind === Word.Obscure ? 2 : 3) ||
    foreignness(word, vocabulary) > Char.Kanji ||
    [...word].some((_, at) => looksChinese(word, at));
  return new Map([...words].filter((entry) => entry[0].length <= LONGEST_WORD && isNeeded(entry)));
}

function* japaneseEntries(vocabulary: Vocabulary): Generator<Entry> {
  const { names, words, established } = vocabulary.japanese;
  for (const name of names) yield [name, Word.Name];
  for (const word of words) {
    const modern = respell(word, vocabulary);
    const isMisspelling = foreignness(word, vocabulary) >= Char.Traditional || (modern !== word && words.has(modern));
    if (established.has(word) || !isMisspelling) yield [word, isInUse(word, vocabulary) ? Word.Japanese : Word.Obscure];
  }
}

function* chineseEntries(word: string, usage: ChineseWord, vocabulary: Vocabulary): Generator<Entry> {
  const { japanese } = vocabulary;
  const [asJapanese, restored] = listSpellings(word, vocabulary);
  const isKnown = (spelling: string): boolean => japanese.words.has(spelling) || japanese.names.has(spelling);

  for (const key of new Set([asJapanese, restored])) {
    // A word that only its respelling makes Japanese, such as 議事, must stay Japanese, unless software shows otherwise.
    const kind = (key === word || !japanese.words.has(key) ? grade : gradeInSoftware)(key, usage, japanese);
    if (kind) yield [key, kind];
    const isUsual = usage.frequency >= USUAL || usage.inSoftware >= USUAL_TERM;
    if (isUsual && isInUse(key, vocabulary)) yield [key, Word.Shared];
  }
  // A word of software that Japanese lacks, in a form that Japanese has given up, is Chinese twice over: 軟體.
  if (usage.inSoftware >= RECURRING_TERM && usage.frequency > 0 && !isKnown(asJapanese) && !isKnown(restored)) {
    for (const spelling of [word, makeTraditional(word, vocabulary)]) {
      const type = foreignness(spelling, vocabulary);
      if ((type === Char.OldForm || type === Char.SimplifiedVariant) && !isKnown(spelling))
        yield [spelling, Word.Chinese];
    }
  }
  if (usage.frequency < USUAL || isKnown(asJapanese) || isKnown(word)) return;

  // Some simplified forms are everyday kanji with another sense, and only the word shows it: 今后 is 今後.
  if (asJapanese === word && isInUse(restored, vocabulary)) {
    yield [word, usage.frequency >= FREQUENT ? Word.Chinese : Word.LikelyChinese];
  }
  // Japanese might coin 毎天, but would not write it with an old form.
  const type = foreignness(word, vocabulary);
  const isVariant = type === Char.OldForm || type === Char.SimplifiedVariant;
  if (isVariant && !isChineseName(usage) && grade(asJapanese, usage, japanese) !== Word.Chinese) {
    yield [word, Word.LikelyChinese];
  }
}

/** How Japanese would spell a word of simplified Chinese: form by form, and by way of its traditional spelling. */
export function listSpellings(word: string, vocabulary: Vocabulary): [string, string] {
  return [respell(word, vocabulary), respell(makeTraditional(word, vocabulary), vocabulary)];
}

function makeTraditional(word: string, { forms }: Vocabulary): string {
  return convert(word, (kanji) => forms.toTraditional.get(kanji));
}

function isInUse(word: string, { japanese }: Vocabulary): boolean {
  return japanese.established.has(word) || japanese.attested.has(word);
}

function foreignness(word: string, { kanji }: Vocabulary): number {
  return Math.max(...[...word].map((each) => kanji.get(each) ?? Char.Kanji));
}

/** As `respell` in the checker does it. */
function respell(word: string, { kanji, forms }: Vocabulary): string {
  return convert(word, (each) => ((kanji.get(each) ?? 0) >= Char.OldForm ? forms.japanese.get(each)?.[0] : undefined));
}

function convert(word: string, formOf: (kanji: string) => string | undefined): string {
  return [...word].map((kanji) => formOf(kanji) ?? kanji).join('');
}
