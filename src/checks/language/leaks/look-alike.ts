import { classAt, scriptAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import type { Match } from './match.ts';

const CYRILLIC_TWINS = 'аеорсухіјѕАВЕКМНОРСТХІЈЅ';
const LATIN_TWINS = 'aeopcyxijsABEKMHOPCTXIJS';

/** More letters than this are a Russian word that happens to touch its neighbour. */
const MOST_IN_KATAKANA = 2;

/** The match for Cyrillic letters inside a Latin or katakana word: the оо of Gооgle, the К of Кメラ. */
export function matchLookAlike(text: string, start: number, end: number): Match | undefined {
  if (scriptAt(text, start) !== 'Cyrillic') return undefined;
  const letters = [...text.slice(start, end)];
  const match = { rule: 'foreign-word', start, end, confidence: 'strong', script: 'Cyrillic' } as const;

  if (touches(text, start, end, Char.Latin) && letters.every((letter) => CYRILLIC_TWINS.includes(letter))) {
    const suggestion = letters.map((letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)]).join('');
    return {
      ...match,
      message: `Cyrillic letters that only look Latin. Type ${suggestion} again in Latin letters.`,
      suggestion,
    };
  }
  if (letters.length <= MOST_IN_KATAKANA && touches(text, start, end, Char.Katakana)) {
    return { ...match, message: 'Cyrillic inside a katakana word. Write the whole word in katakana.' };
  }
  return undefined;
}

/** Whether two characters of that class adjoin the range. One alone may be the arm or the eye of a kaomoji. */
function touches(text: string, start: number, end: number, type: Char): boolean {
  const is = (index: number): boolean => classAt(text, index) === type && text.charAt(index) < '｡';
  const isSpread = is(start - 1) && is(end) && text.charAt(start - 1) !== text.charAt(end);
  return isSpread || (is(end) && is(end + 1)) || (is(start - 1) && is(start - 2));
}
