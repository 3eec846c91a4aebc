import type { Range } from '../../../document/types.ts';
import { Char } from '../classes.ts';
import { findContext, isInQuotation, touchesWord } from '../context.ts';
import type { Confidence } from '../match.ts';
import { weaker } from '../match.ts';
import type { Page } from '../page.ts';
import { isOldOrthography } from './kanji/orthography.ts';
import type { Phrase } from './kanji/phrase.ts';
import type { Piece } from './kanji/segmentation.ts';
import { Word } from './kanji/word-kinds.ts';

/** A run of kanji in a page, split into words, and the phrase in it that looks Chinese. */
export interface ChineseRun extends Range {
  pieces: Piece[];
  phrase: Phrase;
}

/** What is left of the confidence, given where the run stands. A word that Japanese has is rarely quoted for its form. */
export function weighChineseWords(page: Page, run: ChineseRun, confidence: Confidence): Confidence | undefined {
  const { start, end, phrase, pieces } = run;
  if (phrase.type === Char.OldForm && isOldOrthography(page.text, start)) return undefined;
  const context = findContext(page, start, end, 'chinese');
  const lowered = confidence === 'strong' ? 'weak' : 'faint';
  if (context === 'labelled') return confidence === 'faint' ? undefined : 'doubtful';
  const isLabel =
    context === 'enclosed' && isEverydayPhrase(pieces) && page.text[end + 1] !== 'と' && !page.mentions('chinese');
  if (context === 'enclosed' && !phrase.suggestion && !isLabel) return confidence === 'strong' ? 'doubtful' : 'faint';
  if (context === 'enclosed' || context === 'cited') return lowered;
  if (phrase.type === Char.OldForm && isInQuotation(page.text, start)) return lowered;
  if (end - start === 1 && !touchesWord(page.text, start, end)) return lowered;
  if (context === 'inline' && phrase.suggestion) return confidence;
  return page.explains('chinese', start) ? weaker(confidence, 'weak') : confidence;
}

/** What a whole Chinese sentence proves where it stands. One that is set apart proves nothing. */
export function weighChineseSentence(page: Page, start: number, end: number): Confidence | undefined {
  if (isSetApart(page, start, end)) return undefined;
  return page.explains('chinese', start) ? 'weak' : 'strong';
}

/** Whether a Chinese word is simply part of the text, on a page that gives no reason for it. */
export function isPlainlyUsed(page: Page, start: number, end: number): boolean {
  return !isSetApart(page, start, end) && !page.mentions('chinese');
}

function isSetApart(page: Page, start: number, end: number): boolean {
  const context = findContext(page, start, end, 'chinese');
  return (context !== 'inline' && context !== 'alone') || isInQuotation(page.text, start);
}

/** Whether a run is made of everyday words only, as a label or a link is and a name is not. */
function isEverydayPhrase(pieces: Piece[]): boolean {
  return pieces.every(({ kind }) => kind === Word.Chinese || kind === Word.Shared);
}
