import { classAt } from '../../characters.ts';
import { Char, Word } from '../../classes.ts';
import { stronger, weaker } from '../../confidence.ts';
import { isInQuotation, settingOf, touchesWord } from '../../context.ts';
import type { Confidence, Match } from '../../match.ts';
import type { Page } from '../../page.ts';
import { SIMULTANEOUSLY, weighGrammar } from '../chinese-grammar.ts';
import { weighWord } from '../chinese-word.ts';
import { weighForms } from '../foreign-kanji.ts';
import { isFree } from './lexicon.ts';
import { isOldOrthography } from './orthography.ts';
import { type Phrase, phraseOf } from './phrase.ts';
import { type Piece, segment } from './segmentation.ts';

/** What can be said of a run without its sentence. */
interface Reading {
  pieces: Piece[];
  confidence: (Confidence | undefined)[];
  /** The last phrase that was taken from it, with the pieces that it was taken for. */
  taken?: { first: number; last: number; phrase: Phrase };
}

/** A generator repeats its slips, so readings are kept. The limit holds the memory of a long-lived server to a few MB. */
const readings = new Map<string, Reading>();
const MOST_READINGS = 20_000;
/** V8 copies a slice this short. A longer one would keep its whole article alive. */
const LONGEST_KEPT = 12;

const SURU = /す[るれべ]|し[たてまな]|さ[れせ]|でき/y;
/** The same, or kana that inflect a stem and begin no particle or title. */
const VERB_ENDING = new RegExp(`${SURU.source}|[いうえきぎけげびみめりるれわ]|った`, 'y');

/** The match for whatever is Chinese in the run of kanji from `start` to `end`: from its first such word to its last. */
export function chineseInRun(page: Page, start: number, end: number): Match | undefined {
  const { text } = page;
  const next = classAt(text, end) === Char.Hiragana ? text.charAt(end) : '';
  const reading = read(text.slice(start, end + next.length), next);
  const { pieces } = reading;
  let confidence: Confidence | undefined;
  let first = -1;
  let last = -1;

  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    const isParticle = piece.type === Char.Particle && !piece.kind;
    const found = isParticle ? weighGrammar(text, start + piece.start, pieces, index) : reading.confidence[index];
    if (!found || (index === 0 && isCounter(text, start, piece, found))) continue;
    confidence = stronger(confidence, found);
    if (first < 0) first = index;
    last = isParticle && pieces[index + 1]?.text === SIMULTANEOUSLY ? index + 1 : index;
  }
  if (!confidence) return undefined;

  if (reading.taken?.first !== first || reading.taken.last !== last) {
    reading.taken = { first, last, phrase: phraseOf(pieces, first, last, next) };
  }
  const { phrase } = reading.taken;
  if (confidence === 'weak' && last === pieces.length - 1 && isInflected(text, end, pieces[last] as Piece))
    confidence = 'strong';
  const inContext = weighSetting(page, start, end, phrase, confidence, pieces);
  const match = inContext && describe(phrase, start + phrase.start, inContext);
  // Names and dishes come in company too, but they have Chinese forms, or are set apart.
  if (match?.rule === 'chinese-word' && inContext === 'weak' && isPlainlyUsed(page, start, end))
    match.clue = phrase.text;
  return match;
}

function read(written: string, next: string): Reading {
  let reading = readings.get(written);
  if (reading === undefined) {
    const pieces = segment(written.slice(0, written.length - next.length), next);
    reading = {
      pieces,
      confidence: pieces.map((_, index) => stronger(weighForms(pieces, index), weighWord(pieces, index))),
    };
    if (readings.size === MOST_READINGS) readings.clear();
    if (written.length <= LONGEST_KEPT) readings.set(written, reading);
  }
  return reading;
}

/** After a number or a lone capital, the first kanji goes with that, and makes no word with the second: 30日前, T字型. */
function isCounter(text: string, start: number, piece: Piece, confidence: Confidence): boolean {
  if (piece.type > Char.Particle || (confidence !== 'faint' && !(piece.kind && isFree(piece.text)))) return false;
  return /(?:[\d０-９] ?|\b[A-Z])$/.test(text.slice(Math.max(0, start - 2), start));
}

/** Whether the piece that ends at `end` is made a verb of, as no name or dish is: 調用する, or 縌める. */
function isInflected(text: string, end: number, { kind, type }: Piece): boolean {
  const isOutsideJapanese = type === Char.Unlisted || type >= Char.Traditional;
  const ending = isOutsideJapanese
    ? VERB_ENDING
    : kind === Word.LikelyChinese || type === Char.SimplifiedVariant
      ? SURU
      : undefined;
  if (!ending) return false;
  ending.lastIndex = end;
  return ending.test(text);
}

function isPlainlyUsed(page: Page, start: number, end: number): boolean {
  const setting = settingOf(page, start, end, 'chinese');
  return (setting === 'woven' || setting === 'alone') && !isInQuotation(page.text, start) && !page.mentions('chinese');
}

/** Whether a run is made of everyday words only, as a label or a link is and a name is not. */
function isEverydayPhrase(pieces: Piece[]): boolean {
  return pieces.every(({ kind }) => kind === Word.Chinese || kind === Word.Shared);
}

/** What is left of the confidence, given where the run stands. A word that Japanese has is rarely quoted for its form. */
function weighSetting(
  page: Page,
  start: number,
  end: number,
  phrase: Phrase,
  confidence: Confidence,
  pieces: Piece[],
): Confidence | undefined {
  if (phrase.type === Char.OldForm && isOldOrthography(page.text, start)) return undefined;
  const setting = settingOf(page, start, end, 'chinese');
  const lowered = confidence === 'strong' ? 'weak' : 'faint';
  if (setting === 'named') return confidence === 'faint' ? undefined : 'doubtful';
  const isLabel =
    setting === 'enclosed' && isEverydayPhrase(pieces) && page.text[end + 1] !== 'と' && !page.mentions('chinese');
  if (setting === 'enclosed' && !phrase.suggestion && !isLabel) return confidence === 'strong' ? 'doubtful' : 'faint';
  if (setting === 'enclosed' || setting === 'aside') return lowered;
  if (phrase.type === Char.OldForm && isInQuotation(page.text, start)) return lowered;
  if (end - start === 1 && !touchesWord(page.text, start, end)) return lowered;
  if (setting === 'woven' && phrase.suggestion) return confidence;
  return page.explains('chinese', start) ? weaker(confidence, 'weak') : confidence;
}

function describe({ text, type, suggestion, hint }: Phrase, start: number, confidence: Confidence): Match {
  const end = start + text.length;
  if (type < Char.Unlisted && !suggestion) {
    const message = 'A Chinese word in Japanese text. Write it in Japanese, or add it to `allow` if it is meant.';
    return { rule: 'chinese-word', start, end, confidence, script: 'Chinese', message };
  }
  const isTraditional = type === Char.OldForm || type === Char.Traditional;
  const script = type === Char.Unlisted ? 'Chinese' : isTraditional ? 'Traditional Chinese' : 'Simplified Chinese';
  const match: Match = { rule: 'foreign-kanji', start, end, confidence, script, message: 'Chinese in Japanese text. ' };
  if (suggestion) {
    match.message += `${text} is written ${suggestion}.`;
    match.suggestion = suggestion;
  } else {
    match.message += hint
      ? `${hint[0]} is written ${hint[1]}.`
      : 'Write it in Japanese, or add it to `allow` if it is meant.';
  }
  return match;
}
