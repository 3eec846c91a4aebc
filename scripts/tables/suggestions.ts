import { FALSE_FRIENDS } from './exceptions.ts';
import type { Forms } from './forms.ts';
import { CONNECTIVES, NOUNS, VERBAL_NOUNS } from './glossary.ts';
import { readHangul, type Standards } from './sources/unicode.ts';
import { listSpellings, type Vocabulary } from './words.ts';

/** Where Chinese uses a word this many times as often as Japanese does, it mostly means something else by it. */
const FALSE_FRIEND_RATIO = 40;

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

/** The everyday adjectives that are written in kanji alone: 複雑. */
export function collectAdjectives({ japanese: { adjectives, usual } }: Vocabulary): string[] {
  return [...adjectives].filter((word) => usual.has(word) && !/[ぁ-ん]/.test(word)).sort();
}

/** The glossary, under each Japanese spelling of its words. */
export function collectTranslations(vocabulary: Vocabulary): Record<string, string> {
  const join = (pairs: Map<string, string>): string =>
    [...pairs]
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
