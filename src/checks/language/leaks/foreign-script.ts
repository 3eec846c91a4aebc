import { findContext, touchesWord } from '../context/context.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import { classAt, isForeign, scriptAt, widthAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import { type Confidence, type Match, weaker } from './match.ts';

/** Kaomoji borrow one or two letters at a time, or repeat them. This many different ones make a word. */
const WORD_LETTERS = 3;
/** How far a letter of a face can be from its brackets. */
const FACE_WIDTH = 8;

/** What may stand between the words of a phrase, or inside a word. */
const JOINER = /[\u0300-\u036f]*(?:[,.!?:;]?[ \u3000]|[-'’\u200c\u200d])?/y;
const HANGUL_SYLLABLE = /[가-힣]|[ᄀ-ᄒ][ᅡ-ᅵ]/;
/** Greek words of two syllables or more carry an accent, and formulas never do. The rest are the commonest of one. */
const GREEK_WORD = /\S[ΆΈ-ΐά-ΰϊ-ώἀ-ῼ]|[ΆΈ-ΐά-ΰϊ-ώἀ-ῼ]\S|(?:^| )(?:και|για|του|της|την|των|στο|στη|δεν|που)(?: |$)/;
/** Acronyms and the names of aircraft and cameras: СССР, МиГ. */
const CYRILLIC_DESIGNATION = /^[А-Я](?:[а-я]?[А-Я]){0,4}$/;
/** Scripts of pictures, which people use as emoji. */
const PICTORIAL = /Hieroglyphs|Cuneiform|Linear/;
/** Scripts that models hardly write, and that people borrow for faces, animals and fancy letters. */
const DECORATIVE = /Canadian|Cherokee|^Yi$|Vai|Bamum|Tai.Viet|Lisu/;
/** Lone jamo are laughter and tears: ㅋㅋ, ㅠㅠ. */
const JAMO = /^[ㄱ-ㅣ ]+$/;
/** How a spoken sentence ends, which is where an ornament stands in for a stop. */
const SPOKEN_ENDING = /(?:[ねよ]|[でま]す|[しっ]た)$/;
/** The full stops, commas and question marks of the Indic, Arabic, Armenian and Ethiopic scripts. */
const STOPS = /^[।॥،؛؟۔։።፣]+$/;
const DOUBLED = /^(\p{L})\p{M}*\1\p{M}*$/u;
const FACE = /[(（][^()（）ぁ-ん\n]*\0[^()（）ぁ-ん\n]*[)）]/;

/** Where the phrase that begins at `start` ends. It runs on through spaces and commas while the script stays the same. */
export function findPhraseEnd(text: string, start: number): number {
  const script = scriptAt(text, start);
  let end = start;
  let next = start;
  // Digits and marks are often shared between scripts, so only letters can change it.
  while (
    isForeign(classAt(text, next)) &&
    (classAt(text, next) !== Char.ForeignLetter || scriptAt(text, next) === script)
  ) {
    end = next + widthAt(text, next);
    next = end;
    if (classAt(text, end) !== Char.Neutral) continue;
    JOINER.lastIndex = end;
    JOINER.test(text);
    next = JOINER.lastIndex;
  }
  return end;
}

/** The match for a phrase in a script that the page's language doesn't use, unless it is a kaomoji, an ornament or a formula. */
export function matchForeignScript(scanned: ScannedText, start: number, end: number): Match | undefined {
  const script = scriptAt(scanned.text, start);
  const shape = weighShape(scanned, start, end, script);
  if (shape === undefined) return undefined;
  const confidence = weaker(shape, weighContext(scanned, start, end, script));
  return { rule: 'foreign-script', start, end, confidence, script, message: describeForeign(script, scanned) };
}

/** The message for text in a script that the page's language doesn't use. */
export function describeForeign(script: string, { cues: { language } }: ScannedText): string {
  return `${script} in ${language} text. Write it in ${language}, or mark it with a lang attribute if it is meant.`;
}

function weighShape(scanned: ScannedText, start: number, end: number, script: string): Confidence | undefined {
  const { text, cues } = scanned;
  const phrase = text.slice(start, end);
  if (script === 'Hangul' && HANGUL_SYLLABLE.test(phrase)) {
    return phrase.length > 1 || touchesWord(text, start, end) ? 'strong' : 'faint';
  }
  if (script === 'Greek') return GREEK_WORD.test(phrase) ? 'strong' : undefined;
  if (PICTORIAL.test(script)) return undefined;
  if (JAMO.test(phrase) && phrase.length > 1) return 'faint';
  const letters = countLetters(phrase);
  const isFused = cues.letters.test(text.charAt(start - 1)) && cues.letters.test(text.charAt(end));
  if (!isFused && DECORATIVE.test(script)) return letters >= WORD_LETTERS ? 'weak' : undefined;
  // One letter twice over is a picture, whatever marks it carries: ദ്ദി is a thumb.
  if (!isFused && letters > 1 && DOUBLED.test(phrase)) return 'faint';
  const confidence = letters >= WORD_LETTERS ? 'strong' : weighFragment(scanned, start, end, letters);
  return confidence && script === 'Cyrillic' && CYRILLIC_DESIGNATION.test(phrase)
    ? weaker(confidence, 'weak')
    : confidence;
}

/** What is too short to be a word by its shape counts only where a word or a stop would stand. */
function weighFragment(
  { text, cues }: ScannedText,
  start: number,
  end: number,
  letters: number,
): Confidence | undefined {
  const isAfterWord = cues.letters.test(text.charAt(text[start - 1] === ' ' ? start - 2 : start - 1));
  const isBeforeWord = cues.letters.test(text.charAt(text[end] === ' ' ? end + 1 : end));
  if (!isAfterWord && !isBeforeWord) return undefined;
  if (STOPS.test(text.slice(start, end))) return 'strong';
  const around = `${text.slice(Math.max(0, start - FACE_WIDTH), start)}\0${text.slice(end, end + FACE_WIDTH)}`;
  if (FACE.test(around)) return undefined;

  if (isAfterWord && isBeforeWord) {
    const isSpaced = (text[start - 1] === ' ') !== (text[end] === ' ');
    // An ornament hangs on the end of one word, with a space before the next.
    const isOrnament = isSpaced || SPOKEN_ENDING.test(text.slice(Math.max(0, start - 2), start));
    return letters < 2 && (isOrnament || (letters === 0 && end - start > 1)) ? 'faint' : 'strong';
  }
  // One word in three scripts: 베גan.
  if (letters > 0 && cues.letters.test(text.charAt(start - 1)) && /^[a-z]{2}$/i.test(text.slice(end, end + 2)))
    return 'strong';
  const isAtEdge = /^[\n。、]?$/.test(text.charAt(isAfterWord ? end : start - 1));
  if (!isAtEdge || letters === 0) return undefined;
  return letters < 2 ? 'faint' : 'strong';
}

/** How many different letters and vowel signs a phrase has, up to the number that makes a word. */
function countLetters(phrase: string): number {
  const letters: (number | undefined)[] = [];
  for (let index = 0; index < phrase.length && letters.length < WORD_LETTERS; index += widthAt(phrase, index)) {
    const type = classAt(phrase, index);
    const isLetter = type === Char.ForeignLetter || (type === Char.ForeignMark && letters.length > 0);
    if (isLetter && !letters.includes(phrase.codePointAt(index))) letters.push(phrase.codePointAt(index));
  }
  return letters.length;
}

/** The most that a phrase in this place can prove. People who write about Korean do use Hangul in their sentences. */
function weighContext(scanned: ScannedText, start: number, end: number, script: string): Confidence {
  const context = findContext(scanned, start, end);
  if (context === 'labelled' || context === 'quoted' || context === 'enclosed') return 'doubtful';
  const isExplained = scanned.isExplained(start, end);
  if (context === 'inline') return isExplained && script === 'Hangul' ? 'weak' : 'strong';
  if (isExplained) return 'doubtful';
  // An English sentence on a page in another script may well be quoting it.
  const isInEnglish = /[a-z] $/.test(scanned.text.slice(Math.max(0, start - 2), start));
  return context === 'alone' && !isInEnglish ? 'strong' : 'weak';
}
