import { LOANWORDS, STOP_WORDS } from '../tables/latin.ts';
import type { Evidence } from '../types.ts';

/** Stop words that are shorter are not in the table, and accented words that are shorter are mostly food: phở, açaí. */
const SHORTEST_SURE = 5;
const SHORTEST = 3;

const PLAIN = /^[a-z]+$/;
/** Endings of Romance and German words that English words lack. */
const FOREIGN_ENDING = /...(?:idade?s?|ciones|zion[ei]|mente|mi?entos?|keit|ungen|lich(?:e[nrs]?)?|ische[nrs]?)$/;
/** French, German and Nordic words come into Japanese with food, music and mathematics. */
const OFTEN_BORROWED = /^[a-zéèêëàâîïôûùçäöüåøßœæ]+$/;
/** Marks of romanised Japanese, Chinese and Sanskrit, and phonetic symbols. */
const TRANSCRIPTION = /[āīūēōǎǐǒǔǖǘǚǜě\u0250-\u02ff\u1d00-\u1e9f]/;

let stopWords: Set<string> | undefined;

/** What a word in Latin letters proves by not being English. Names have a capital, and pass. */
export function weighVocabulary(word: string): Evidence | undefined {
  if (word.length < SHORTEST || word.charAt(0) < 'a') return undefined;
  if (PLAIN.test(word)) {
    if (word.length < SHORTEST_SURE) return undefined;
    stopWords ??= new Set(STOP_WORDS.split(' '));
    return stopWords.has(word) || FOREIGN_ENDING.test(word) ? 'faint' : undefined;
  }
  if (word.includes(' ') || word !== word.toLowerCase()) return undefined;
  if (TRANSCRIPTION.test(word) || LOANWORDS.includes(word)) return undefined;
  return word.length < SHORTEST_SURE || OFTEN_BORROWED.test(word) ? 'weak' : 'strong';
}
