import type { DocumentContext, Part } from '../../../core/rule.ts';
import { bisect } from '../../../platform/search.ts';
import { listRuns, type Run } from '../letters/runs.ts';
import { isWrittenLike, type LanguageName } from '../locales/language-names.ts';
import type { Cues } from './cues.ts';
import { type Formatting, NO_FORMATTING, readPart } from './formatting.ts';

/** How far a language's name explains foreign text, in characters: a paragraph or two. */
const NEARBY = 250;
/** A page that keeps naming a language is about it, so each name explains words further off, up to this many times. */
const MOST_MENTIONS = 8;
/** Foreign text this long, with no letter of the page's own language, is a passage and no longer a word or an example. */
const PASSAGE = 24;

/** A text being checked, with its runs and its formatting. The languages that it names are looked for when a rule first asks. */
export class ScannedText {
  readonly text: string;
  readonly runs: Run[];
  readonly cues: Cues;
  readonly formatting: Formatting;
  #names: LanguageName[] | undefined;
  #titleNames: LanguageName[] | undefined;
  #mentioned: Set<string> | undefined;

  constructor(text: string, cues: Cues, formatting: Formatting = NO_FORMATTING) {
    this.text = text;
    this.runs = listRuns(text);
    this.cues = cues;
    this.formatting = formatting;
  }

  /** Another text of the same length, such as this one with a word blanked, under the same formatting. */
  withText(text: string): ScannedText {
    return new ScannedText(text, this.cues, this.formatting);
  }

  /** Whether a language that is written like the range is named near it, as on a page that teaches or discusses it. */
  isExplained(start: number, end: number): boolean {
    return this.listExplanations(start, end).length > 0;
  }

  /** The names that explain the range. Only those next to a passage do, but the entry's title explains any word. */
  listExplanations(start: number, end: number): LanguageName[] {
    const farthest = NEARBY * MOST_MENTIONS;
    const around = this.#select(this.listNames(start - farthest, end + farthest), start, end);
    const inTitle = this.#select(this.#listTitleNames(), start, end);
    if (inTitle.length + around.length === 0) return around;
    const isPassage = this.#isInPassage(start);
    const reach = isPassage ? NEARBY : NEARBY * around.length;
    const near = around.filter((name) => name.end > start - reach && name.start < end + reach);
    return isPassage ? near : near.concat(inTitle);
  }

  /** Whether the entry's title names a language that is written like the range. */
  isInTitledLanguage(start: number, end: number): boolean {
    return this.#select(this.#listTitleNames(), start, end).length > 0;
  }

  /** Whether the text names a language anywhere. That explains nothing, but is a reason not to guess. */
  mentions(tag: string): boolean {
    this.#mentioned ??= new Set(
      this.listNames(0, this.text.length).flatMap((name) => (name.isPassing ? [] : name.tag)),
    );
    return this.#mentioned.has(tag);
  }

  /** The names of languages that begin from `start` to before `end`. */
  listNames(start: number, end: number): LanguageName[] {
    this.#names ??= this.cues.findNames(this.text);
    const names = this.#names;
    const countBefore = (index: number): number => bisect(names.length, (at) => (names[at]?.start ?? 0) < index);
    return names.slice(countBefore(start), countBefore(end));
  }

  /** Whether the range could be in the language of that name. */
  isNameOf({ tag }: LanguageName, start: number, end: number): boolean {
    return isWrittenLike(tag, this.text.slice(start, Math.min(end, start + PASSAGE)));
  }

  #listTitleNames(): LanguageName[] {
    this.#titleNames ??= this.cues.findNames(this.formatting.title);
    return this.#titleNames;
  }

  #select(names: LanguageName[], start: number, end: number): LanguageName[] {
    return names.filter((name) => !name.isPassing && this.isNameOf(name, start, end));
  }

  #isInPassage(index: number): boolean {
    const { text, cues } = this;
    const isForeign = (at: number): boolean => !/^[\n|]?$/.test(text.charAt(at)) && !cues.isOwnLetter(text, at);
    let [start, end] = [index, index];
    while (end - start < PASSAGE && isForeign(end)) end++;
    while (end - start < PASSAGE && isForeign(start - 1)) start--;
    return end - start === PASSAGE;
  }
}

/** A part without the marks of its emphasis and links, and the text of that. */
export interface ScannedPart {
  part: Part;
  scanned: ScannedText;
}

/** Scans a part of a document as text of one language. It is done once, however many rules ask. */
export function scanPart(context: DocumentContext, written: Part, cues: Cues): ScannedPart {
  const scannedParts = context.once(makeScannedParts);
  const known = scannedParts.get(written);
  if (known?.scanned.cues === cues) return known;
  const part = readPart(context.document, written);
  const result = { part, scanned: new ScannedText(part.prose.text, cues, part.formatting) };
  scannedParts.set(written, result);
  return result;
}

function makeScannedParts(): Map<Part, ScannedPart> {
  return new Map();
}
