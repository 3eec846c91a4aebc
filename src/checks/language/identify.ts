import { classAt, scriptAt } from './characters.ts';
import { Char } from './classes.ts';
import { findMatches } from './ja/matches.ts';
import { latinLanguage } from './latin/language.ts';
import type { Language } from './match.ts';
import { countScripts, type ScriptCounts } from './script-counts.ts';

/** Japanese that drifts into Chinese or Korean is still Japanese, while it makes up a tenth of the two. */
const MOST_DRIFT = 9;
/** Technical writing in any script is full of Latin words, so those must outnumber the rest by this much to win. */
const LATIN_MAJORITY = 3;
/** Enough kanji to tell Chinese by: it can't go this far without a word or a form that Japanese lacks. */
const CHINESE_SAMPLE = 300;
/** In Chinese, far more than this share of the kanji lie in such words. A Japanese list with a slip or two has less. */
const CHINESE_SHARE = 0.2;
/** One or two weak matches may be the odd names in a Japanese title. */
const TOO_MANY_FOR_CHANCE = 3;

/** Anything but Latin letters, punctuation, symbols and emoji. */
const OTHER_LETTER = /[\u0370-\u1cff\u1f00-\u1fff\u2e00-\ud7ff\uf900-\ufdff\ufe70-\ufefc\uff66-\uffdc]/;
/** What a text cites says little about the text: quotations, brackets, link text and block quotations. */
const CITED = /「[^「」]*」|『[^『』]*』|《[^《》]*》|“[^“”]*”|"[^"]*"|\([^()]*\)|（[^（）]*）|\[[^[\]]*\]|^ {0,3}>.*/g;

const JAPANESE: Language = { kind: 'japanese', name: 'Japanese' };
const NONE: Language = { kind: 'none', name: 'None' };

/** What a whole body or field is written in. */
export function identify(text: string): Language {
  if (!OTHER_LETTER.test(text)) return /[A-Za-z]/.test(text) ? identifyLatin(text) : NONE;
  const own = countScripts(text, (line) => line.replace(CITED, ' '));
  // A text with hardly a word of its own, such as a title in quotation marks, is in the language of what it cites.
  const hasWords = own.prose + own.fragments + own.han + own.foreign > 0 || own.latin > LATIN_MAJORITY;
  return conclude(text, hasWords ? own : countScripts(text, (line) => line));
}

function conclude(text: string, counts: ScriptCounts): Language {
  const { prose, fragments, fragmentLines, han, foreign, sample, latin: words } = counts;
  const others = prose + fragments + han + foreign;
  if (prose > 0 && (prose + fragments) * MOST_DRIFT >= han + foreign) return JAPANESE;
  if (words > others * LATIN_MAJORITY) return fragmentLines.some(hasLeak) ? JAPANESE : identifyLatin(text);
  if (others === 0) return NONE;
  if (prose + fragments >= han + foreign) return JAPANESE;
  if (han >= foreign) return isChinese(text) ? { kind: 'other', name: 'Chinese' } : JAPANESE;
  const script = scriptAt(sample.letter, 0);
  return { kind: 'other', name: script === 'Hangul' ? 'Korean' : script };
}

/** English cites Japanese and Chinese side by side, but only Japanese that has slipped joins the two with hiragana. */
function hasLeak(line: string): boolean {
  return findMatches(line).some(
    ({ rule, confidence, start, end }) =>
      confidence === 'strong' &&
      rule !== 'broken-text' &&
      rule !== 'foreign-word' &&
      (classAt(line, start - 1) === Char.Hiragana || classAt(line, end) === Char.Hiragana),
  );
}

function identifyLatin(text: string): Language {
  return { kind: 'latin', name: latinLanguage(text) };
}

/** Kanji without kana are Japanese too, as in 会社概要, unless the rules find Chinese in them. */
function isChinese(text: string): boolean {
  const runs: string[] = [];
  let length = 0;
  for (const [run] of text.matchAll(/[㐀-鿿]{1,100}/g)) {
    runs.push(run);
    length += run.length;
    if (length >= CHINESE_SAMPLE) break;
  }
  const matches = findMatches(runs.join('\n'));
  const flagged = matches.reduce((sum, { start, end }) => sum + end - start, 0);
  const isSure = matches.length >= TOO_MANY_FOR_CHANCE || matches.some(({ confidence }) => confidence === 'strong');
  return isSure && flagged >= length * CHINESE_SHARE;
}
