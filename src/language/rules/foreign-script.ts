import { classAt, isForeign, isJapanese, scriptAt, widthAt } from '../characters.ts';
import { Char } from '../classes.ts';
import { weaker } from '../evidence.ts';
import type { Page } from '../page.ts';
import { settingOf } from '../setting.ts';
import type { Evidence, Sign } from '../types.ts';

/** Kaomoji borrow one or two letters at a time, or repeat them. This many different ones in a row make a word. */
const WORD_LETTERS = 3;

const HANGUL_SYLLABLE = /[가-힣]|[ᄀ-ᄒ][ᅡ-ᅵ]/;
/** Greek words of two syllables or more carry an accent, and formulas never do. The rest are the commonest of one. */
const GREEK_WORD = /\S[ΆΈ-ΐά-ΰϊ-ώἀ-ῼ]|[ΆΈ-ΐά-ΰϊ-ώἀ-ῼ]\S|(?:^| )(?:και|για|του|της|την|των|στο|στη|δεν|που)(?: |$)/;
/** What may stand between the words of a phrase, or inside a word. */
const JOINER = /[\u0300-\u036f]*(?:[,.!?:;]?[ \u3000]|[-'’\u200c\u200d])?/y;
const SENTENCE_EDGE = /^[\n。、！？]?$/;

/** Where the phrase that begins at `start` ends: it runs on through spaces and commas while the script stays the same. */
export function endOfPhrase(text: string, start: number): number {
  const script = scriptAt(text, start);
  let end = start;
  for (let next = start; isForeign(classAt(text, next)) && scriptAt(text, next) === script; next = JOINER.lastIndex) {
    end = next + widthAt(text, next);
    while (isForeign(classAt(text, end)) && text.charCodeAt(end) >> 7 === text.charCodeAt(next) >> 7)
      end += widthAt(text, end);
    JOINER.lastIndex = end;
    JOINER.test(text);
  }
  return end;
}

/** The sign for a phrase in a script that Japanese doesn't use, unless it is a kaomoji, a symbol or a formula. */
export function foreignScript(page: Page, start: number, end: number): Sign | undefined {
  const script = scriptAt(page.text, start);
  const shape = weighShape(page.text, start, end, script);
  if (shape === undefined) return undefined;
  const evidence = weaker(shape, weighSetting(page, start, end, script));
  const message = `${script} in Japanese text. Write it in Japanese, or mark it with a lang attribute if it is meant.`;
  return { rule: 'foreign-script', start, end, evidence, script, message };
}

function weighShape(text: string, start: number, end: number, script: string): Evidence | undefined {
  const phrase = text.slice(start, end);
  if (script === 'Greek') return GREEK_WORD.test(phrase) ? 'strong' : undefined;
  if (script === 'Hangul' && HANGUL_SYLLABLE.test(phrase)) return isInFace(text, start, end) ? undefined : 'strong';
  if (countLetters(phrase) >= WORD_LETTERS) return 'strong';

  // Too short to be a word by its shape, so it counts only where a word or a stop would stand.
  const before = text.charAt(start - 1) === ' ' ? start - 2 : start - 1;
  const after = text.charAt(end) === ' ' ? end + 1 : end;
  const [isAfterJapanese, isBeforeJapanese] = [isWordAt(text, before), isWordAt(text, after)];
  if (classAt(text, start) === Char.ForeignMark) return isAfterJapanese && isBeforeJapanese ? 'weak' : undefined;
  const isLetter = classAt(text, start) === Char.ForeignLetter;
  if (isAfterJapanese && isBeforeJapanese)
    return script === 'Cyrillic' && phrase.length === 1 && phrase < 'а' ? 'weak' : 'strong';
  const isAtEdge = SENTENCE_EDGE.test(text.charAt(isAfterJapanese ? after : before));
  if (!(isAfterJapanese || isBeforeJapanese) || !isAtEdge) return undefined;
  return isLetter && phrase.length === 1 ? 'faint' : 'strong';
}

/** Kana and kanji of full width. Kaomoji are drawn with the half-width ones. */
function isWordAt(text: string, index: number): boolean {
  return isJapanese(classAt(text, index)) && text.charAt(index) < '｡';
}

/** One syllable between two like symbols is a nose or a mouth, as in (・ㅅ・). */
function isInFace(text: string, start: number, end: number): boolean {
  const eye = text.charAt(start - 1);
  return end - start === 1 && eye === text.charAt(end) && /[・･ﾟ°^＾´◕ᵔ•≧]/.test(eye);
}

function countLetters(phrase: string): number {
  const letters = new Set<number | undefined>();
  for (let index = 0; index < phrase.length && letters.size < WORD_LETTERS; index += widthAt(phrase, index)) {
    const type = classAt(phrase, index);
    if (type === Char.ForeignLetter || type === Char.ForeignMark) letters.add(phrase.codePointAt(index));
  }
  return letters.size;
}

/** The most that a phrase in this place can prove. */
function weighSetting(page: Page, start: number, end: number, script: string): Evidence {
  const setting = settingOf(page, start, end);
  if (setting === 'named' || setting === 'enclosed') return 'doubtful';
  const isSubject = page.mentions(script === 'Hangul' ? 'korean' : 'other');
  if (setting === 'woven') return isSubject && script === 'Hangul' ? 'weak' : 'strong';
  return isSubject ? 'doubtful' : setting === 'alone' ? 'strong' : 'weak';
}
