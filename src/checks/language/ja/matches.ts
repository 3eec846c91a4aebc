import { CLASSES, classAt, isForeign, isKanji, widthAt } from '../characters.ts';
import { Char } from '../classes.ts';
import { findPhraseEnd, matchForeignScript } from '../foreign-script.ts';
import type { Formatting } from '../formatting.ts';
import { matchLookAlike } from '../look-alike.ts';
import type { Match } from '../match.ts';
import { ScannedText } from '../scanned-text.ts';
import { findNextCandidate } from './candidates.ts';
import { matchChineseSentence } from './chinese-sentence.ts';
import { japaneseCues } from './cues.ts';
import { matchForeignWord } from './foreign-word.ts';
import { respellHangul } from './kanji/hangul.ts';
import { matchKanjiRun } from './kanji/run.ts';

const SPACE = 0x20;

/** What may stand inside a word, or between two, without being read: marks of emphasis, a link's address, a tag. */
const MARKS = /[*~[]+|\b_+|_+\b|\](?:\([!-~](?:[^\s()]|\(\w*\))*\))?|<\/?[A-Za-z](?:href="[^"]*"|[ -;=?-~]){0,999}?>/g;
/** No match lies in a line without Japanese or foreign letters, and most lines of code are such. */
const ASCII_LINES = /\n[\0-\x7f]*\n/g;

/** Every word or phrase in `text` that doesn't belong in Japanese, in order and without overlaps. */
export function findMatches(text: string, formatting?: Formatting): Match[] {
  return scan(new ScannedText(text, japaneseCues, formatting), () => false);
}

/**
 * Whether a source may have a match to report, once it is parsed. This reads code and comments as if they were prose,
 * so it sees more than a reader does, and a file that passes needs no parse.
 */
export function mayMatch(source: string): boolean {
  const text = source.replace(ASCII_LINES, '\n').replace(MARKS, '');
  return scan(new ScannedText(text, japaneseCues), mayBeReported).some(mayBeReported);
}

/** A faint match is reported only beside a stronger one. One of foreign letters may grow stronger beside hidden code. */
function mayBeReported({ confidence, rule }: Match): boolean {
  return confidence !== 'faint' || rule === 'foreign-script' || rule === 'foreign-kanji';
}

/** Lists the matches, up to the first for which `isLast` holds. */
function scan(scanned: ScannedText, isLast: (match: Match) => boolean): Match[] {
  const { text } = scanned;
  const matches: Match[] = [];
  let end = 0;
  for (let at = findNextCandidate(text, 0); at < text.length; at = findNextCandidate(text, end)) {
    const type = classAt(text, at);
    let match: Match | undefined;
    if (isKanji(type)) {
      const start = findKanjiStart(text, at);
      end = findKanjiEnd(text, at);
      match = matchChineseSentence(scanned, start, end);
      if (match) {
        end = match.end;
        // The sentence takes the place of any words found in its earlier clauses.
        while ((matches.at(-1)?.end ?? 0) > match.start) matches.pop();
      } else match = matchKanjiRun(scanned, start, end);
    } else if (type === Char.Latin) {
      const start = findLatinEdge(text, at, -1);
      end = findLatinEdge(text, at, 1) + 1;
      match = matchForeignWord(scanned, start, end);
    } else if (isForeign(type)) {
      end = findPhraseEnd(text, at);
      match = matchLookAlike(text, at, end) ?? matchForeignScript(scanned, at, end);
      if (match?.script === 'Hangul') match = widenHangul(text, match, matches.at(-1));
    } else {
      end = at + widthAt(text, at);
    }
    if (!match) continue;
    matches.push(match);
    if (isLast(match)) break;
  }
  return matches;
}

/** A match for half a word, as 경 is of 경験, takes in the other half and gets a suggestion. */
function widenHangul(text: string, match: Match, previous: Match | undefined): Match {
  const word = respellHangul(text, match.start, match.end);
  if (!word || word.start < (previous?.end ?? 0)) return match;
  // The kanji that follow may be a match of their own.
  const runEnd = findKanjiEnd(text, match.end);
  if (findNextCandidate(text.slice(0, runEnd + 1), match.end) < runEnd) return match;
  const message = `Hangul in Japanese text. ${text.slice(word.start, word.end)} is written ${word.suggestion}.`;
  return { ...match, ...word, message };
}

/** A kanji beyond the basic plane is a candidate itself, so none can come earlier in the run. */
function findKanjiStart(text: string, at: number): number {
  let start = at;
  while (isKanji(classAt(text, start - 1))) start--;
  return start;
}

function findKanjiEnd(text: string, at: number): number {
  let end = at;
  while (isKanji(classAt(text, end))) end += widthAt(text, end);
  return end;
}

/** The outermost letter on one side of a Latin phrase: words with one space between them. */
function findLatinEdge(text: string, at: number, step: 1 | -1): number {
  let edge = at;
  for (let index = at + step; index >= 0 && index < text.length; index += step) {
    const code = text.charCodeAt(index);
    if (CLASSES[code] === Char.Latin) edge = index;
    else if (code !== SPACE || index !== edge + step) break;
  }
  return edge;
}
