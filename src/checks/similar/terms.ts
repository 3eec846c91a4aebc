const TERM_BITS = 20;

/** Terms are known by a hash below this. Two articles' strongest terms seldom collide, and a table of them is 4 MB. */
export const TERM_SPACE = 2 ** TERM_BITS;

/**
 * A title and an opening say what the story is; the rest says much that other stories say too. So a term at the very
 * start counts this many times more, and one that comes `LEAD_TERMS` later half as many more.
 */
const LEAD_BONUS = 10;
const LEAD_TERMS = 60;

/**
 * What grammar counts for: two hiragana, or a short word in lower case. Thousands of articles would show that these are
 * everywhere, but a folder of three can't.
 */
const GRAMMAR_WEIGHT = 0.03;
const LONGEST_GRAMMAR_WORD = 4;

/** What a pair counts for when half of it is hiragana, and so a particle or an inflection. */
const MIXED_WEIGHT = 0.3;

const OTHER = 1;
const DIGIT = 2;
const LOWER = 3;
const UPPER = 4;
const HIRAGANA = 5;
/** Any other letter of a script without case. Few such scripts put a space between a word and its particles. */
const UNCASED = 6;

const FULL_STOP = 0x2e;

/** The kind of each code point, filled in when it is first met. */
const kinds = new Uint8Array(0x110000);

/**
 * Visits every term of a text, with what that occurrence counts for. In Japanese and other scripts without case, a term
 * is a pair of adjacent characters. Elsewhere it is a whole word or number, since two letters would say nothing.
 */
export function visitTerms(source: string, visit: (term: number, weight: number) => void): void {
  const text = source.normalize('NFKC');
  let seen = 0;
  const emit = (hash: number, weight: number): void => {
    const depth = seen++ / LEAD_TERMS;
    visit(hash >>> (32 - TERM_BITS), weight * (1 + LEAD_BONUS / (1 + depth * depth)));
  };

  let previous = 0;
  let previousKind = OTHER;
  for (let start = 0; start < text.length; ) {
    const point = text.codePointAt(start) as number;
    const kind = getKind(point);
    let end = start + (point > 0xffff ? 2 : 1);
    if (kind >= HIRAGANA) {
      if (previousKind >= HIRAGANA) emit(mix(mix(0, previous), point), weighPair(previousKind, kind));
    } else if (kind !== OTHER) {
      end = kind === DIGIT ? skipNumber(text, end) : skipWord(text, end);
      const isGrammar = kind === LOWER && end - start <= LONGEST_GRAMMAR_WORD;
      emit(hashWord(text.slice(start, end).toLowerCase()), isGrammar ? GRAMMAR_WEIGHT : 1);
    }
    previous = point;
    previousKind = kind;
    start = end;
  }
}

function weighPair(first: number, second: number): number {
  if (first !== second) return MIXED_WEIGHT;
  return first === HIRAGANA ? GRAMMAR_WEIGHT : 1;
}

/** A number runs on through full stops, so that 2.1.64 and 2.1.66 have nothing in common. */
function skipNumber(text: string, from: number): number {
  let end = from;
  while (getKindAt(text, end) === DIGIT || (text.charCodeAt(end) === FULL_STOP && getKindAt(text, end + 1) === DIGIT))
    end++;
  return end;
}

function skipWord(text: string, from: number): number {
  let end = from;
  while (getKindAt(text, end) === LOWER || getKindAt(text, end) === UPPER) end++;
  return end;
}

function getKindAt(text: string, offset: number): number {
  return offset < text.length ? getKind(text.charCodeAt(offset)) : OTHER;
}

function getKind(point: number): number {
  return kinds[point] || classify(point);
}

function classify(point: number): number {
  const character = String.fromCodePoint(point);
  let kind = OTHER;
  if (/\p{Nd}/u.test(character)) kind = DIGIT;
  else if (/\p{Ll}/u.test(character)) kind = LOWER;
  else if (/\p{Lu}/u.test(character)) kind = UPPER;
  else if (/\p{Script=Hiragana}/u.test(character)) kind = HIRAGANA;
  else if (/[\p{L}\p{M}]/u.test(character) && !/\p{Script=Inherited}/u.test(character)) kind = UNCASED;
  kinds[point] = kind;
  return kind;
}

function hashWord(word: string): number {
  let hash = 1;
  for (let i = 0; i < word.length; i++) hash = mix(hash, word.charCodeAt(i));
  return hash;
}

/** Multiplying by the golden ratio in 32 bits carries the input into the high bits, which name the term. */
function mix(hash: number, point: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ point, 0x9e3779b1);
}
