import { matchesAt } from '../../../../platform/search.ts';
import type { ScannedText } from '../../context/scanned-text.ts';
import type { Confidence, Match } from '../../leaks/match.ts';
import { stronger } from '../../leaks/match.ts';
import { classAt } from '../../letters/characters.ts';
import { Char } from '../../letters/classes.ts';
import { isRareInSoftware, SIMULTANEOUSLY, weighGrammar } from '../chinese-grammar.ts';
import { mayBeginWithSuffix, weighWord } from '../chinese-word.ts';
import { weighForms } from '../foreign-kanji.ts';
import { isAboutSoftware, isSetApart, weighChineseWords } from '../weigh-context.ts';
import { isFree, isLoneParticle } from './lexicon.ts';
import { type Phrase, widenToPhrase } from './phrase.ts';
import { segment, type Token } from './segmentation.ts';
import { SURU, suggest } from './suggestion.ts';
import { Word } from './word-kinds.ts';

/** The words of a run, and how Chinese each one is whatever sentence it stands in. */
interface Analysis {
  tokens: Token[];
  confidence: (Confidence | undefined)[];
  /** The last phrase that was taken from it, with the tokens that it was taken for. */
  taken?: { first: number; last: number; phrase: Phrase };
}

/** A model repeats its mistakes, so each run is analysed once. The limit holds the memory of a long-lived server to a few MB. */
const analyses = new Map<string, Analysis>();
const MOST_ANALYSES = 20_000;
/** V8 copies a slice this short. A longer one would keep its whole article alive. */
const LONGEST_KEPT = 12;

/** A number or a lone capital: 30日前, T字型. */
const AFTER_NUMBER = /(?<=[\d０-９] ?|\b[A-Z]|[Ａ-Ｚ])/y;
/** A form of する, or kana that inflect a stem and begin no particle or title. */
const VERB_ENDING = new RegExp(`${SURU.source}|[いうえきぎけげびみめりるれわ]|った`, 'y');

/** The match for whatever is Chinese in the run of kanji from `start` to `end`: from its first such word to its last. */
export function matchKanjiRun(scanned: ScannedText, start: number, end: number): Match | undefined {
  const { text } = scanned;
  const next = classAt(text, end) === Char.Hiragana ? text.charAt(end) : '';
  const analysis = analyse(text.slice(start, end + next.length), next);
  const { tokens } = analysis;
  let confidence: Confidence | undefined;
  let first = -1;
  let last = -1;
  let hasLikelyWord = false;

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const isParticle = !token.kind && isLoneParticle(text, start + token.start);
    const found = isParticle ? weighGrammar(text, start + token.start, tokens, index) : analysis.confidence[index];
    if (!found || (index === 0 && isSuffixed(text, start, token))) continue;
    confidence = stronger(confidence, found);
    hasLikelyWord ||=
      found === 'weak' && (isParticle ? isRareInSoftware(tokens, index) : token.kind === Word.LikelyChinese);
    if (first < 0) first = index;
    last = isParticle && tokens[index + 1]?.text === SIMULTANEOUSLY ? index + 1 : index;
  }
  if (!confidence) return undefined;

  if (analysis.taken?.first !== first || analysis.taken.last !== last) {
    analysis.taken = { first, last, phrase: widenToPhrase(tokens, first, last, next) };
  }
  const { phrase } = analysis.taken;
  if (confidence === 'weak' && last === tokens.length - 1 && isInflected(text, end, tokens[last] as Token))
    confidence = 'strong';
  const isTechnical = confidence === 'weak' && isAboutSoftware(scanned, start, end);
  if (isTechnical && hasLikelyWord && !isSetApart(scanned, start, end)) confidence = 'strong';
  const run = { start, end, tokens, phrase };
  const inContext = weighChineseWords(scanned, run, confidence);
  // Outside software, such a word may have its Japanese meaning: 序列化 is ranking, and not serializing.
  const mayBeJapanese = confidence !== 'strong' && !isTechnical && phrase.type <= Char.Particle && !phrase.suggestion;
  const match =
    inContext && describe(phrase, start + phrase.start, inContext, mayBeJapanese ? undefined : suggest(scanned, run));
  if (match?.rule !== 'chinese-word' || inContext !== 'weak') return match;
  // Two different weak words make each other errors. Names and dishes must not, so only words in plain use count.
  const isPlainlyUsed = !isSetApart(scanned, start, end) && !scanned.mentions('zh');
  if (isPlainlyUsed && (isTechnical || phrase.type === Char.Particle)) match.clue = phrase.text;
  return match;
}

function analyse(written: string, next: string): Analysis {
  let analysis = analyses.get(written);
  if (analysis === undefined) {
    const tokens = segment(written.slice(0, written.length - next.length), next);
    analysis = {
      tokens,
      confidence: tokens.map((_, index) => stronger(weighForms(tokens, index), weighWord(tokens, index))),
    };
    if (analyses.size === MOST_ANALYSES) analyses.clear();
    if (written.length <= LONGEST_KEPT) analyses.set(written, analysis);
  }
  return analysis;
}

/** Whether the first kanji of a run goes with what stands before it, and so makes no word with the second. */
function isSuffixed(text: string, start: number, token: Token): boolean {
  if (token.type > Char.Particle || !token.kind || !isFree(token.text)) return false;
  return (
    matchesAt(AFTER_NUMBER, text, start) || (mayBeginWithSuffix(token) && classAt(text, start - 1) === Char.Katakana)
  );
}

/** Whether the token that ends at `end` is used as a verb, which a name or a dish never is: 調用する, or 縌める. */
function isInflected(text: string, end: number, { kind, type }: Token): boolean {
  const isOutsideJapanese = type === Char.Unlisted || type >= Char.Traditional;
  const ending = isOutsideJapanese
    ? VERB_ENDING
    : kind === Word.LikelyChinese || type === Char.SimplifiedVariant
      ? SURU
      : undefined;
  return ending !== undefined && matchesAt(ending, text, end);
}

function describe(phrase: Phrase, start: number, confidence: Confidence, suggestion: string | undefined): Match {
  const { text, type, hint } = phrase;
  const [written, japanese] = suggestion ? [text, suggestion] : (hint ?? []);
  const advice = japanese
    ? `${written} is written ${japanese}.`
    : 'Write it in Japanese, or add it to `allow` if it is meant.';
  const isWord = type < Char.Unlisted && !phrase.suggestion;
  const isTraditional = type === Char.OldForm || type === Char.Traditional;
  return {
    rule: isWord ? 'chinese-word' : 'foreign-kanji',
    start,
    end: start + text.length,
    confidence,
    script: isWord || type === Char.Unlisted ? 'Chinese' : isTraditional ? 'Traditional Chinese' : 'Simplified Chinese',
    message: `${isWord ? 'A Chinese word' : 'Chinese'} in Japanese text. ${advice}`,
    suggestion,
  };
}
