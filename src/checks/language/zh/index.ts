import type { ScannedText } from '../context/scanned-text.ts';
import { type Match, weaker } from '../leaks/match.ts';
import { makeProfile, matchHanOrKana, weighPlace } from '../leaks/other-scripts.ts';
import type { Profile } from '../leaks/profile.ts';
import { classAt } from '../letters/characters.ts';
import { Char } from '../letters/classes.ts';
import { type Language, SIMPLIFIED, TRADITIONAL } from '../locales/locale.ts';
import { findKind } from './forms.ts';
import { SIMPLIFIED_FORMS } from './tables/forms.ts';

/** Kana, with the few Han that Japanese puts between them. */
const KANA_PHRASE = String.raw`[ぁ-ゖァ-ヺ](?:[ー・]?\p{sc=Han}{0,3}[ぁ-ゖァ-ヺ])*ー?`;
/** Simplified forms, with the few that both kinds share between them: 从网上下载. */
const SIMPLIFIED_PHRASE = String.raw`[${SIMPLIFIED_FORMS}](?:\p{sc=Han}{0,2}[${SIMPLIFIED_FORMS}])*`;
/** One kana alone is part of a name (蒲焼き) or an ornament (奈雪の茶), unless it is one of these. */
const PARTICLE = /[はがをにでとも]/;
/** A field, or a body of a few paragraphs. */
const SHORT_TEXT = 500;

/** Simplified or Traditional Chinese. Simplified text may use traditional forms, as names and old books do. */
export function makeChinese(language: Language): Profile {
  const phrases = language === TRADITIONAL ? `${KANA_PHRASE}|${SIMPLIFIED_PHRASE}` : KANA_PHRASE;
  return makeProfile(language, { alsoUses: ['Bopomofo'], phrases: new RegExp(phrases, 'gu'), matchPhrase });
}

function matchPhrase(scanned: ScannedText, start: number, end: number): Match | undefined {
  const phrase = scanned.text.slice(start, end);
  if (findKind(phrase.charAt(0)) === SIMPLIFIED) return matchSimplified(scanned, start, end);
  return matchHanOrKana(scanned, start, end, phrase.length > 1 || PARTICLE.test(phrase) ? 'strong' : 'weak');
}

/**
 * People who type both kinds let one form slip now and then in a long text, so there it takes two to make an error.
 * A form that Japanese has too (温, 横) may be a variant or part of a name, and proves nothing by itself.
 */
function matchSimplified(scanned: ScannedText, start: number, end: number): Match | undefined {
  const phrase = scanned.text.slice(start, end);
  const limit = weighPlace(scanned, start, end);
  if (!limit) return undefined;
  const isOnlyChinese = classAt(phrase, 0) === Char.Simplified;
  const isInShortText = isOnlyChinese && scanned.text.length < SHORT_TEXT && limit !== 'doubtful';
  return {
    rule: 'foreign-kanji',
    start,
    end,
    confidence: isInShortText ? 'strong' : weaker(limit, phrase.length > 1 ? 'strong' : 'weak'),
    script: SIMPLIFIED.name,
    message: 'Simplified forms in Traditional Chinese text. Write the traditional ones.',
    clue: limit === 'strong' && isOnlyChinese ? phrase : undefined,
  };
}
