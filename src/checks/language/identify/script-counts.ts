import { classAt, scriptAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import { listRuns } from '../letters/runs.ts';

/** How much of a text is in each language. A kanji, a kana and a Hangul syllable count as one each, as does a word. */
export interface ScriptCounts {
  /** In lines that are Japanese sentences. */
  prose: number;
  /** In lines that have kana and are no sentence: names, titles, terms. */
  fragments: number;
  /** The first of those lines. */
  fragmentLines: string[];
  /** In lines of kanji with hardly any kana, which may be Chinese. */
  han: number;
  /** In other scripts, outside sentences in Latin letters. */
  foreign: number;
  /** The same, by the script that each line begins in. */
  byScript: Map<string, number>;
  /** Words in Latin letters, less the names among other scripts. */
  latin: number;
}

/** About three sentences. A text that opens with this much Japanese, and less of anything else, is not read further. */
const CONVINCING_PROSE = 150;
/** Even a headline has a kana for every few kanji. Chinese with a borrowed の has far fewer. */
const KANJI_PER_KANA = 10;
/** A sentence has this many hiragana, unless it ends in a Japanese stop. */
const SENTENCE_HIRAGANA = 8;
/** With fewer hiragana than this for each plain English word, the sentence is English and quotes them. */
const HIRAGANA_PER_WORD = 4;
/** A line with this many plain English words for each kana or kanji is English that mentions some Japanese. */
const WORDS_PER_CHARACTER = 0.5;

/** Enough lines to find a slip in, without reading a long glossary twice. */
const MOST_FRAGMENT_LINES = 100;

const [FIRST_HANGUL, LAST_HANGUL] = [0xac00, 0xd7a3];
const [LOWER_A, LOWER_Z] = [0x61, 0x7a];
const JAPANESE_STOP = /[ぁ-ん][。！？]/;
const ENGLISH_STOP = /[a-z][.!?:]$/;
const KOREAN_STOP = /[다요까][.!?]/;
/** Japanese grammar that takes the Latin words in, however many they are: Getting Started with Astro の話. */
const PARTICLE_AFTER_LATIN = /[A-Za-z] ?[のをはがとでにも][一-鿿ァ-ヶ][^A-Za-z]{0,40}$/;

/** Counts a text line by line, once `strip` has taken from each line what should not count. */
export function countScripts(text: string, strip: (line: string) => string): ScriptCounts {
  const counts: ScriptCounts = {
    prose: 0,
    fragments: 0,
    fragmentLines: [],
    han: 0,
    foreign: 0,
    byScript: new Map(),
    latin: 0,
  };
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end > start) addLine(strip(text.slice(start, end)), counts);
    if (counts.prose >= CONVINCING_PROSE && counts.prose > counts.han + counts.foreign) break;
  }
  return counts;
}

/** The letters of one line. */
interface LineCounts {
  hiragana: number;
  /** Hiragana and katakana. */
  kana: number;
  kanji: number;
  foreign: number;
  /** Those, with a word of Hangul counted as one. */
  foreignWords: number;
  /** The script of the first of them. */
  script: string;
  words: number;
  lowerCaseWords: number;
}

function countLetters(line: string): LineCounts {
  const counts: LineCounts = {
    hiragana: 0,
    kana: 0,
    kanji: 0,
    foreign: 0,
    foreignWords: 0,
    script: '',
    words: 0,
    lowerCaseWords: 0,
  };
  for (const { kind, start, end } of listRuns(line)) {
    const code = line.charCodeAt(start);
    if (kind === 'hiragana') counts.hiragana += end - start;
    if (kind === 'hiragana' || kind === 'katakana') counts.kana += end - start;
    else if (kind === 'kanji') counts.kanji += end - start;
    else if (kind === 'latin') {
      counts.words++;
      if (code >= LOWER_A && code <= LOWER_Z) counts.lowerCaseWords++;
    } else if (classAt(line, start) === Char.ForeignLetter && (end - start > 1 || code >= FIRST_HANGUL)) {
      // A letter with no other beside it is a variable or part of a face: α, Д. A Hangul syllable can be a word.
      counts.foreign += code >= FIRST_HANGUL && code <= LAST_HANGUL ? end - start : 1;
      counts.foreignWords++;
      counts.script ||= scriptAt(line, start);
    }
  }
  return counts;
}

function addLine(line: string, counts: ScriptCounts): void {
  const { hiragana, kana, kanji, foreign, foreignWords, script, words, lowerCaseWords } = countLetters(line);
  // No other language of another script ends its sentences with 。, so this one began as Japanese.
  const hasDrifted = foreign > 0 && hiragana > 0 && line.includes('。');
  const isSentence =
    hasDrifted ||
    JAPANESE_STOP.test(line) ||
    (hiragana >= SENTENCE_HIRAGANA && lowerCaseWords * HIRAGANA_PER_WORD < hiragana);
  if (isSentence && kana * KANJI_PER_KANA >= kanji) {
    counts.prose += kana + kanji;
    return;
  }
  if (kana > 0 && PARTICLE_AFTER_LATIN.test(line)) {
    addFragment(line, kana + kanji, counts);
    return;
  }

  // Names in capitals are at home in every language.
  counts.latin += kana + kanji + foreign === 0 ? words : lowerCaseWords;
  const isLatinSentence =
    lowerCaseWords > (kana + kanji) * WORDS_PER_CHARACTER + foreignWords ||
    (lowerCaseWords > Math.max(1, foreignWords * WORDS_PER_CHARACTER) && ENGLISH_STOP.test(line));
  if (isLatinSentence && !KOREAN_STOP.test(line)) return;
  counts.foreign += foreign;
  if (foreign > 0) counts.byScript.set(script, (counts.byScript.get(script) ?? 0) + foreign);
  if (foreign > kana + kanji) return;
  if (kana * KANJI_PER_KANA >= kanji) addFragment(line, kana + kanji, counts);
  else counts.han += kanji;
}

function addFragment(line: string, letters: number, counts: ScriptCounts): void {
  counts.fragments += letters;
  if (letters > 0 && counts.fragmentLines.length < MOST_FRAGMENT_LINES) counts.fragmentLines.push(line);
}
