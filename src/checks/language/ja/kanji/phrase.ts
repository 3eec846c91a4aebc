import { Char } from '../../letters/classes.ts';
import { isFree } from './lexicon.ts';
import { findMostForeign, type Token } from './segmentation.ts';
import { findJapaneseSpelling, isAmbiguous, listJapaneseForms } from './spelling.ts';

/** The stretch of a run that a finding shows. */
export interface Phrase {
  /** Where it starts in the run. */
  start: number;
  text: string;
  /** The most foreign class among its kanji. */
  type: Char;
  /** Its words. */
  words: Token[];
  /** The Japanese spelling of each, where it has exactly one. */
  spellings: (string | undefined)[];
  /** All of it in Japanese forms, if it is Japanese but for those. */
  suggestion: string | undefined;
  /** A word in it that has a certain Japanese spelling, and that spelling. */
  hint: [string, string] | undefined;
}

/** Any more words than this are a clause of Chinese, which no respelling makes Japanese. */
export const MOST_WORDS = 2;
/** Kanji that go after many words in Japanese, and mean the same as in Chinese. */
export const SUFFIXES = '者性化率中型式力感業法会家後内上下点面用物量数員区界等書例層群所場期制系額費料権論圏度社省局';
/** Kanji that count. */
export const NUMERALS = '一二三四五六七八九十百千万数';
/** These have Japanese forms too, but those would make no sense in the place of a Chinese preposition. */
const PREPOSITIONS = '为為对對从從给給过過还還';

/** Widens the tokens from `first` to `last` to whole words: 开发 takes in its 者. `next` is the kana after the run. */
export function widenToPhrase(tokens: Token[], first: number, last: number, next: string): Phrase {
  const isLone = (index: number): boolean => tokens[index] !== undefined && tokens[index].kind === undefined;
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const takesPrefix =
    isLone(first - 1) && (isLone(first) || !isFree(textAt(first - 1))) && !NUMERALS.includes(textAt(first - 1));
  const words = tokens.slice(takesPrefix ? first - 1 : first, isLone(last + 1) ? last + 2 : last + 1);

  const spellings = words.map((token, index) => {
    if (token.kind) return findJapaneseSpelling(token.text + token.ending)?.slice(0, token.text.length);
    if (words.length === 1) return spellLone(token);
    const isSuffix = index === words.length - 1 && words[index - 1]?.kind !== undefined;
    return isSuffix && isJapaneseSuffix(token, token === tokens.at(-1) ? next : '') ? token.text : undefined;
  });
  const text = words.map((token) => token.text).join('');
  const isClause = words.filter((token) => token.kind).length > MOST_WORDS;
  const whole = isClause || spellings.includes(undefined) ? text : spellings.join('');
  const hinted = words.findIndex(
    ({ text: word }, index) => (spellings[index] ?? word) !== word && !isAmbiguous(word, spellings[index]),
  );
  return {
    start: words[0]?.start ?? 0,
    text,
    type: findMostForeign(text),
    words,
    spellings,
    suggestion: whole === text ? undefined : whole,
    hint: hinted < 0 ? undefined : [words[hinted]?.text ?? '', spellings[hinted] ?? ''],
  };
}

function spellLone({ text, type }: Token): string | undefined {
  const [form, rival] = type >= Char.Traditional ? listJapaneseForms(text) : [];
  return form && !rival && isFree(form) && !PREPOSITIONS.includes(text) ? form : undefined;
}

/** Only before な or に is 的 surely the Japanese suffix, and not the Chinese particle. */
function isJapaneseSuffix({ text }: Token, next: string): boolean {
  return text === '的' ? next === 'な' || next === 'に' : SUFFIXES.includes(text);
}
