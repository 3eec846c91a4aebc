import { FALSE_FRIENDS } from './exceptions.ts';
import type { Forms } from './forms.ts';
import { CONNECTIVES, NOUNS, SOFTWARE_SENSES, VERBAL_NOUNS } from './glossary.ts';
import { makeComparer } from './meanings.ts';
import { readHangul, type Standards } from './sources/unicode.ts';
import { readMessages } from './sources/vscode.ts';
import { listSpellings, makeTraditional, type Vocabulary } from './words.ts';

/** Where Chinese uses a word this many times as often as Japanese does, it mostly means something else by it. */
const FALSE_FRIEND_RATIO = 40;
/** Where Chinese uses it less than this often, its Chinese spelling is most likely a slip for the Japanese word: 场合, 情报. */
const SLIP_RATIO = 0.5;
/** Words that are less alike than this have other meanings besides any that they share: 0.23 for 节目 and 節目. */
const SAME_MEANING = 0.42;
/** VS Code says the same in each language, so a word that its Chinese has this many times as often means something else there. */
const SOFTWARE_RATIO = 5;

/**
 * The Japanese words that are no translation of the Chinese word they are spelt like. Chinese leans on them where
 * Japanese says something else: 錯誤 for エラー, 什麼 for 何.
 */
export function collectFalseFriends(vocabulary: Vocabulary): string[] {
  const { usual, rates, inSoftware } = vocabulary.japanese;
  const friends = new Set(Object.keys(FALSE_FRIENDS));
  for (const [word, { rate, softwareRate }] of vocabulary.chinese) {
    for (const spelling of listSpellings(word, vocabulary)) {
      if (spelling === word || !usual.has(spelling) || inSoftware.has(spelling)) continue;
      if (Math.max(rate, softwareRate) / (rates.get(spelling) ?? 0) >= FALSE_FRIEND_RATIO) friends.add(spelling);
    }
  }
  return [...friends].sort();
}

/**
 * The Japanese words whose Chinese spelling could be a slip for them, or a word with another meaning. 节目 is 節目 or
 * 番組, and 会话 is 会話 or セッション.
 */
export function collectAmbiguousWords(vocabulary: Vocabulary): string[] {
  const compare = makeComparer(vocabulary);
  const { usual, rates } = vocabulary.japanese;
  const [inChinese, inJapanese] = [readMessages('zh-hans'), readMessages('ja')];
  const count = (messages: string, word: string): number => messages.split(word).length - 1;
  const ambiguous = new Set<string>();
  for (const [word, { rate, softwareRate }] of vocabulary.chinese) {
    for (const spelling of listSpellings(word, vocabulary)) {
      const isSpeltAlike = spelling === word && spelling === makeTraditional(word, vocabulary);
      if (word.length === 1 || isSpeltAlike || !usual.has(spelling)) continue;
      const differs = rate / (rates.get(spelling) ?? 0) >= SLIP_RATIO && compare(word, spelling) < SAME_MEANING;
      const differsInSoftware =
        softwareRate > 0 && count(inChinese, word) >= SOFTWARE_RATIO * (count(inJapanese, spelling) + 1);
      if (differs || differsInSoftware) ambiguous.add(spelling);
    }
  }
  return [...ambiguous].sort();
}

/** The glossary's words that have another meaning outside software, or that could be slips for Japanese ones: 任务 for 任務. */
export function collectSoftwareTerms(vocabulary: Vocabulary): string[] {
  const spell = (word: string): string[] => listSpellings(word, vocabulary);
  const slips = [...NOUNS.keys(), ...VERBAL_NOUNS.keys()]
    .flatMap(spell)
    .filter((word) => vocabulary.japanese.usual.has(word));
  return [...new Set([...SOFTWARE_SENSES.flatMap(spell), ...slips])].sort();
}

/** The everyday adjectives that are written in kanji alone: 複雑. */
export function collectAdjectives({ japanese: { adjectives, usual } }: Vocabulary): string[] {
  return [...adjectives].filter((word) => usual.has(word) && !/[ぁ-ん]/.test(word)).sort();
}

/** The glossary's words that have one equivalent, under each of their Japanese spellings. */
export function collectTranslations(vocabulary: Vocabulary): Record<string, string> {
  const join = (pairs: Map<string, string>): string =>
    [...pairs]
      .filter(([, japanese]) => !japanese.includes('/'))
      .flatMap(([word, japanese]) => [...new Set(listSpellings(word, vocabulary))].map((key) => ` ${key}:${japanese}`))
      .join('')
      .concat(' ');
  return { nouns: join(NOUNS), verbalNouns: join(VERBAL_NOUNS), connectives: join(CONNECTIVES) };
}

/** Each syllable of Hangul, followed by the everyday kanji that are read so: 경 by 京, 経, 軽 and others. */
export function collectHangulReadings({ everyday }: Standards, forms: Forms): string {
  const readings = new Map<string, Set<string>>();
  for (const [written, syllables] of readHangul()) {
    // Korea keeps the old forms.
    const kanji = everyday.has(written) ? written : forms.japanese.get(written)?.[0];
    if (kanji?.length !== 1 || !everyday.has(kanji)) continue;
    for (const syllable of syllables) readings.set(syllable, (readings.get(syllable) ?? new Set()).add(kanji));
  }
  return [...readings]
    .map(([syllable, kanji]) => syllable + [...kanji].sort().join(''))
    .sort()
    .join('');
}
