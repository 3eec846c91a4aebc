import { Char, isChinese, LONGEST_WORD, PARTICLES, Word } from '../../src/language/classes.ts';
import { BORROWED_WORDS } from './exceptions.ts';
import type { Forms } from './forms.ts';
import { grade, USUAL } from './grades.ts';
import type { Japanese } from './japanese.ts';
import type { ChineseWord } from './sources/jieba.ts';

/** Everything that the lexicon is made from. */
export interface Vocabulary {
  japanese: Japanese;
  chinese: Map<string, ChineseWord>;
  /** Terms of computing, which jieba's corpus of newspapers and novels undercounts. */
  computing: Set<string>;
  forms: Forms;
  kanji: Map<string, Char>;
}

/** Longer words of Chinese are phrases, which their parts give away. */
const CHINESE_WORD = /^[㐀-鿿]{2,3}$/;

/** When two Chinese words have one spelling, the later kind here wins. */
const PRECEDENCE: (Word | undefined)[] = [
  undefined,
  Word.Name,
  Word.Japanese,
  Word.Shared,
  Word.PossiblyChinese,
  Word.LikelyChinese,
  Word.Chinese,
];

/** Every word of the lexicon. Chinese words are keyed by their Japanese forms, which the checker looks up. */
export function collectWords({ japanese, chinese, computing, forms, kanji }: Vocabulary): Map<string, Word> {
  const classOf = (each: string): Char => kanji.get(each) ?? Char.Kanji;
  const foreignness = (word: string): number => Math.max(...[...word].map(classOf));
  const respell = (word: string): string =>
    convert(word, (each) => (classOf(each) >= Char.OldForm ? forms.japanese.get(each)?.[0] : undefined));
  const words = new Map<string, Word>();
  const add = (word: string, kind: Word | undefined): void => {
    if (kind && PRECEDENCE.indexOf(kind) > PRECEDENCE.indexOf(words.get(word))) words.set(word, kind);
  };

  for (const name of japanese.names) add(name, Word.Name);
  for (const word of japanese.words) {
    const isMisspelling =
      foreignness(word) >= Char.Traditional || (respell(word) !== word && japanese.words.has(respell(word)));
    if (japanese.established.has(word) || !isMisspelling) add(word, Word.Japanese);
  }

  for (const [word, { tag, frequency }] of chinese) {
    if (!CHINESE_WORD.test(word)) continue;
    const traditional = convert(word, (each) => forms.toTraditional.get(each));
    for (const spelling of new Set([word, traditional])) {
      const key = respell(spelling);
      // A word that only its respelling makes Japanese, such as 議事, must stay Japanese.
      const kind =
        japanese.words.has(key) && key !== word
          ? undefined
          : grade(key, { tag, frequency }, computing.has(word), japanese);
      add(key, kind);
      if (frequency < USUAL) continue;
      if (words.get(key) === Word.Japanese) add(key, Word.Shared);
      // Japanese might coin 毎天, but would not write it with an old form.
      const isVariant = foreignness(spelling) === Char.OldForm || foreignness(spelling) === Char.SimplifiedVariant;
      if (
        isVariant &&
        spelling === word &&
        !japanese.words.has(key) &&
        !japanese.names.has(key) &&
        !words.has(word) &&
        !/^n[rstz]/.test(tag)
      ) {
        if (kind === undefined || kind === Word.PossiblyChinese) add(word, Word.LikelyChinese);
      }
    }
    // Some simplified forms are everyday kanji with another sense, and only the word shows it: 今后 is 今後.
    const restored = respell(traditional);
    if (
      restored !== word &&
      respell(word) === word &&
      japanese.established.has(restored) &&
      !japanese.words.has(word) &&
      !japanese.names.has(word) &&
      frequency >= USUAL
    ) {
      add(word, Word.LikelyChinese);
    }
  }

  for (const word of Object.keys(BORROWED_WORDS)) words.set(word, Word.PossiblyChinese);
  // A long name or idiom is needed only to explain a kanji or a pair in it that would otherwise look Chinese.
  const explains = (word: string): boolean =>
    foreignness(word) > Char.Kanji ||
    [...word].some(
      (each, at) =>
        PARTICLES.includes(each) || [2, 3].some((length) => isChinese(words.get(word.slice(at, at + length)))),
    );
  const isNeeded = (word: string, kind: Word): boolean => word.length <= (kind === Word.Name ? 2 : 3) || explains(word);
  return new Map([...words].filter(([word, kind]) => word.length <= LONGEST_WORD && isNeeded(word, kind)));
}

function convert(word: string, formOf: (kanji: string) => string | undefined): string {
  return [...word].map((kanji) => formOf(kanji) ?? kanji).join('');
}
