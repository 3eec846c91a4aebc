import { FALSE_FRIENDS } from './exceptions.ts';
import { CENTRAL_TERM, EVERYWHERE } from './grades.ts';
import { listSpellings, type Vocabulary } from './words.ts';

/**
 * The Japanese words that are no translation of the Chinese word they are spelt like. Chinese leans on them where
 * Japanese says something else: 錯誤 for エラー, 什麼 for 何.
 */
export function collectFalseFriends(vocabulary: Vocabulary): string[] {
  const { japanese } = vocabulary;
  const { attested, established } = japanese;
  const friends = new Set(Object.keys(FALSE_FRIENDS));
  for (const [word, { frequency, inSoftware }] of vocabulary.chinese) {
    if (word.length < 2 || (frequency < EVERYWHERE && inSoftware < CENTRAL_TERM)) continue;
    for (const spelling of listSpellings(word, vocabulary)) {
      if (spelling === word || !(attested.has(spelling) || established.has(spelling))) continue;
      if (!japanese.inSoftware.has(spelling) && (inSoftware >= CENTRAL_TERM || !attested.has(spelling)))
        friends.add(spelling);
    }
  }
  return [...friends].sort();
}
