import { ScannedText } from '../context/scanned-text.ts';
import { findPhraseEnd, matchForeignScript } from '../leaks/foreign-script.ts';
import { matchLookAlike } from '../leaks/look-alike.ts';
import type { Match } from '../leaks/match.ts';
import type { Run } from '../letters/runs.ts';
import { matchChineseSentence } from './chinese-sentence.ts';
import { japaneseCues } from './cues.ts';
import { matchForeignWord } from './foreign-word.ts';
import { respellHangul } from './kanji/hangul.ts';
import { holdsChinese } from './kanji/lexicon.ts';
import { matchKanjiRun } from './kanji/run.ts';

/** Every word or phrase in a plain text that doesn't belong in Japanese, in order and without overlaps. */
export function findMatches(text: string): Match[] {
  return matchRuns(new ScannedText(text, japaneseCues));
}

/** The same, for a text with its formatting. */
export function matchRuns(scanned: ScannedText): Match[] {
  const { text, runs } = scanned;
  const matches: Match[] = [];
  /** Where the last phrase ended. A phrase may take in several runs. */
  let end = 0;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index] as Run;
    if (run.end <= end) continue;
    let match: Match | undefined;
    if (run.kind === 'kanji' && holdsChinese(text, run)) {
      match = matchChineseSentence(scanned, run.start, run.end) ?? matchKanjiRun(scanned, run.start, run.end);
    } else if (run.kind === 'latin') {
      end = findLatinPhraseEnd(scanned, index);
      match = matchForeignWord(scanned, run.start, end);
    } else if (run.kind === 'other') {
      const start = Math.max(run.start, end);
      end = findPhraseEnd(text, start);
      match = matchLookAlike(text, start, end) ?? matchForeignScript(scanned, start, end);
      if (match?.script === 'Hangul') match = widenHangul(text, match, matches.at(-1), runs[index + 1]);
      // One run may hold words of two scripts, each with a match of its own.
      if (end < run.end) index--;
    }
    if (!match) continue;
    // A Chinese sentence takes the place of any words found in its earlier clauses.
    while ((matches.at(-1)?.end ?? 0) > match.start) matches.pop();
    matches.push(match);
    end = Math.max(end, match.end);
  }
  return matches;
}

/** A match for half a word, as 경 is of 경験, takes in the other half, unless that half has a match of its own. */
function widenHangul(text: string, match: Match, previous?: Match, next?: Run): Match {
  const word = respellHangul(text, match.start, match.end);
  if (!word || word.start < (previous?.end ?? 0)) return match;
  if (next?.kind === 'kanji' && next.start === match.end && holdsChinese(text, next)) return match;
  const message = `Hangul in Japanese text. ${text.slice(word.start, word.end)} is written ${word.suggestion}.`;
  return { ...match, ...word, message };
}

/** Where the phrase that begins with a run of Latin letters ends. Its words have one space between them. */
function findLatinPhraseEnd({ text, runs }: ScannedText, first: number): number {
  let { end } = runs[first] as Run;
  for (let index = first + 1; index < runs.length; index++) {
    const next = runs[index] as Run;
    if (next.kind !== 'latin' || next.start !== end + 1 || text[end] !== ' ') break;
    end = next.end;
  }
  return end;
}
