import { CLASSES, isKanji } from '../characters.ts';
import { Char } from '../classes.ts';
import { lookUp } from './kanji/lexicon.ts';
import { mayHoldPair } from './kanji/packing.ts';
import { isChinese, isInUse } from './kanji/word-kinds.ts';
import { CHINESE_PAIRS } from './tables/words.ts';

const { Kanji, Particle, Latin } = Char;
const LOWER_A = 0x61;
/** The package keeps the table in a module of its own, and reading an import there is a call. */
const PAIR_FILTER = CHINESE_PAIRS;

/**
 * The first index from `start` on that a rule should look at, or the length of the text. Every character goes through
 * this loop, and about one in a thousand of ordinary Japanese stops it.
 */
export function findNextCandidate(text: string, start: number): number {
  let previousType: number = Char.Neutral;
  let previousCode = 0;
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const type = CLASSES[code] as number;
    if (type === Latin) {
      if (code >= LOWER_A) return index;
      // A capital is a name's, unless the word opens a sentence or a comma follows: However、.
      const first = index;
      while (index + 1 < text.length && CLASSES[text.charCodeAt(index + 1)] === Latin) index++;
      if (text[index + 1] === '、' || text[index + 1] === ',') return first;
      if (first === 0 || text[first - 1] === '。' || text[first - 1] === '\n') return first;
    } else if (type > Particle) {
      return index;
    } else if (type >= Kanji) {
      const isPair =
        (previousType === Kanji || previousType === Particle) && mayHoldPair(PAIR_FILTER, previousCode, code);
      if (isPair && isChineseWord(text, index - 1)) return index;
      if (type === Particle && !isJapaneseParticle(text, index)) return index;
    }
    previousType = type;
    previousCode = code;
  }
  return text.length;
}

/** Whether a word of Chinese begins at `start`, other than by chance across two words of Japanese: 許可以外. */
function isChineseWord(text: string, start: number): boolean {
  if (start + 2 < text.length && isChinese(lookUp(text, start, 3))) return true;
  return isChinese(lookUp(text, start, 2)) && !(isJapanesePair(text, start - 1) && isJapanesePair(text, start + 1));
}

/** Whether a kanji that Chinese uses as a particle is plainly part of a Japanese word: 現在, 基本的な. */
function isJapaneseParticle(text: string, index: number): boolean {
  if (text[index] === '的' && (text[index + 1] === 'な' || text[index + 1] === 'に')) return true;
  return isJapanesePair(text, index - 1) || isJapanesePair(text, index);
}

function isJapanesePair(text: string, start: number): boolean {
  if (start < 0 || start + 1 >= text.length || !isKanji(CLASSES[text.charCodeAt(start)] as number)) return false;
  return isInUse(lookUp(text, start, 2));
}
