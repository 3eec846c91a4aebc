import { findContext } from '../context/context.ts';
import { makeCues } from '../context/cues.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import { classAt, isForeign, KANA } from '../letters/characters.ts';
import { isLanguageName, type Language } from '../locales/locale.ts';
import { describeForeign, findPhraseEnd, matchForeignScript } from './foreign-script.ts';
import { matchLookAlike } from './look-alike.ts';
import { type Confidence, type Match, weaker } from './match.ts';
import type { Profile } from './profile.ts';

/** How a language differs from one that only objects to every script but its own and Latin. */
export interface Usage {
  /** More scripts that it uses, by their names in Unicode. */
  alsoUses?: string[];
  /** Finds the phrases of Han and kana that may not belong in it. By default, all of them. */
  phrases?: RegExp;
  /** The match for one of those. By default, `matchHanOrKana`. */
  matchPhrase?(scanned: ScannedText, start: number, end: number): Match | undefined;
}

const CJK = String.raw`[\p{sc=Han}ぁ-ゖァ-ヺ]`;
/** Han and kana, with the punctuation and numbers between them. */
const CJK_PHRASE = new RegExp(String.raw`${CJK}(?:[ー、。，！？：・ \d]{0,4}${CJK})*ー?`, 'gu');
/** Korean and Russian put a space before any word that they talk about, so what is joined to these is being used. */
const JOINED = /[가-힣а-я]/;
/** Only ancient Greek has these accents, and it is always being cited. */
const ANCIENT_GREEK = /[ἀ-ῼ]/;
/** These kana are arms, mouths and tears, as in ¯\_(ツ)_/¯, and these Han are faces. */
const FACE_PARTS = /^[ツシノヽヾつっづへヘくゝェヮロ彡益皿囧丿一\s・ー]+$/;

/** A name at the end of a text: after a word of thanks, after its spelling in Latin letters, or with a title. A price counts too. */
const NAME =
  /(?:(?:\bby|[Tt]hanks(?: to)?,?) |@)\S{2,8}$|[A-Za-z,] [A-Z][a-z]+ \p{sc=Han}{2,4}$|(?:さん|様|\d[円元])$/u;
const NAME_REACH = 24;

/** How far back an opening bracket is looked for: a long title, or a quoted sentence. */
const BRACKET_REACH = 200;
const CLOSED = /\([^()]*\)|（[^（）]*）|\[[^[\]]*\]|"[^"]*"/g;
/** An image's description is the author's own words. */
const OPEN =
  /[(（"]|(?<!!)\[|「[^」]*$|『[^』]*$|《[^》]*$|〈[^〉]*$|<(?! )[^>]*$|【[^】]*$|“[^”]*$|«[^»]*$|‘[^’]*$|(?:^|\s)'[^']*$/;
/** A phrase of this length is a sentence, even without a stop. */
const SENTENCE_LENGTH = 20;
const SENTENCE_STOP = /。|다\./;
/** A Chinese comma or two Korean words, which a name doesn't have. */
const CLAUSE = /，|[가-힣]{2} [가-힣]{2}/;

/** Builds the profile of any language but Japanese. */
export function makeProfile(language: Language, usage: Usage = {}): Profile {
  const { tag, name, script } = language;
  const { alsoUses = [], phrases = CJK_PHRASE, matchPhrase = matchHanOrKana } = usage;
  const letters = new RegExp(`\\p{Script=${script.replaceAll(' ', '_')}}`, 'u');
  // The extensions take in what a script shares with others, such as the Arabic tatweel. Han is left to `phrases`.
  const used = [script, 'Han', ...alsoUses].map((each) => `\\p{Script_Extensions=${each.replaceAll(' ', '_')}}`);
  const unused = new RegExp(`[^\\0-\\u036f\\P{L}${used.join('')}]`, 'gu');
  const cues = makeCues(language, letters);
  return {
    tag,
    name,
    letters,
    cues,
    findMatches(scanned) {
      const cjk = [...scanned.text.matchAll(phrases)].flatMap(
        ({ 0: phrase, index }) => matchPhrase(scanned, index, index + phrase.length) ?? [],
      );
      return [...cjk, ...matchAlphabets(scanned, unused)].sort((a, b) => a.start - b.start);
    },
  };
}

/** The matches for Hangul, Cyrillic and the other scripts that Japanese doesn't use either. */
function matchAlphabets(scanned: ScannedText, unused: RegExp): Match[] {
  const { text } = scanned;
  const matches: Match[] = [];
  let end = 0;
  for (const { index: start } of text.matchAll(unused)) {
    if (start < end || !isForeign(classAt(text, start))) continue;
    end = findPhraseEnd(text, start);
    const match = matchLookAlike(text, start, end) ?? matchForeignScript(scanned, start, end);
    const limit = match && weighPlace(scanned, start, end);
    if (!match || !limit) continue;
    const confidence = weaker(match.confidence, ANCIENT_GREEK.test(text.slice(start, end)) ? 'doubtful' : limit);
    matches.push({ ...match, confidence });
  }
  return matches;
}

/** The match for a phrase of Han or kana in a language that doesn't use them. It proves `limit` at most. */
export function matchHanOrKana(
  scanned: ScannedText,
  start: number,
  end: number,
  limit: Confidence = 'strong',
): Match | undefined {
  const phrase = scanned.text.slice(start, end);
  if (FACE_PARTS.test(phrase) && !isInsideWord(scanned, start, end)) return undefined;
  const place = weighPlace(scanned, start, end);
  if (!place) return undefined;
  const isName = NAME.test(scanned.text.slice(Math.max(0, start - NAME_REACH), end));
  const [script, label] = KANA.test(phrase) ? ['Kana', 'Japanese'] : ['Han', 'Chinese characters'];
  const confidence = weaker(place, isName ? weaker(limit, 'weak') : limit);
  return { rule: 'foreign-script', start, end, confidence, script, message: describeForeign(label, scanned) };
}

/**
 * The most that foreign text in this place can prove. Translations quote the names and examples of their original, so
 * most of it is meant, and what is set apart isn't even a warning as it is in Japanese.
 */
export function weighPlace(scanned: ScannedText, start: number, end: number): Confidence | undefined {
  const { text, cues, formatting } = scanned;
  const isJoined = JOINED.test(text.charAt(start - 1));
  if (isLanguageName(text.slice(start, end)) || (!isJoined && formatting.findLink(start))) return undefined;
  const context = isJoined ? 'inline' : findContext(scanned, start, end);
  // Italics are how English and French mark a foreign word or title.
  const isSetApart = !isJoined && (isInBrackets(text, start) || formatting.findEmphasis(start)?.isItalic);
  const isExcused = isSetApart || formatting.isQuoted(start) || scanned.isExplained(start, end);
  if (context === 'inline') return isExcused ? 'doubtful' : 'strong';
  if (isExcused || (context !== 'alone' && context !== 'listed')) return undefined;
  const isWholeField = !cues.letters.test(text);
  return isWholeField || (context === 'alone' && isSentenceOrHeading(text, start, end)) ? 'strong' : 'weak';
}

/** Anything else that has a line or a cell to itself may be a name or an example. */
function isSentenceOrHeading(text: string, start: number, end: number): boolean {
  const isHeading = text.slice(Math.max(0, start - 2), start) === '# ';
  const isClause = end - start >= SENTENCE_LENGTH || CLAUSE.test(text.slice(start, end));
  return isHeading || isClause || SENTENCE_STOP.test(text.slice(end - 1, end + 1));
}

function isInsideWord({ text, cues }: ScannedText, start: number, end: number): boolean {
  return cues.letters.test(text.charAt(start - 1)) && cues.letters.test(text.charAt(end));
}

/** Whether a bracket or a quotation is open at `index`, even if it holds other words too. */
export function isInBrackets(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - BRACKET_REACH), index);
  return OPEN.test(before.slice(before.lastIndexOf('\n') + 1).replace(CLOSED, ''));
}
