import { isUtf8 } from 'node:buffer';
import { decodeHTML } from 'entities/decode';
import { decodeUtf8 } from '../../document/file.ts';
import { STYLE_ELEMENTS } from '../../document/markup/html-page.ts';
import type { Range } from '../../document/types.ts';
import { identify, JAPANESE, KANA, type Language } from '../language/index.ts';
import { ARTICLE_LENGTH, listBlocks } from './blocks.ts';

/** A tag that a sentence reads on through, as in `これは<b>because</b>安い`. */
const STYLE_TAG = new RegExp(`</?(?:${STYLE_ELEMENTS})>`, 'g');
/**
 * In a page's bytes, a stretch that could hold a leak: from a byte that isn't plain ASCII, or a reference to such a
 * character, up to the next quotation mark or other tag.
 */
const STRETCH = new RegExp(
  String.raw`(?:[^\t\n\r -~]|&#(?:[xX]\w{3}|\d{3}))[^<>"]*(?:${STYLE_TAG.source}[^<>"]*)*`,
  'g',
);
/** What a stretch follows when nobody reads it: an attribute that holds a name or data, or the start of a comment. */
const UNREAD = /(?<= (?:data-[\w-]{1,40}|href|id|src|props)=")|(?<=<)!--/y;
/**
 * Foreign text may be excused by the element around it, which only a parse shows. Once it has been on this many parsed
 * pages in a row, it is part of the layout, and has been judged in every place where the layout puts it.
 */
const PARSES_TO_TRUST = 3;
/** More stretches than any layout has. Each keeps its page in memory, so past this the layout is learned again. */
const MOST_TRUSTED = 2000;

/** What is known of the pages that are served from one locale folder. */
interface LocaleState {
  /** The languages that those of them that were parsed are in. */
  languages: Set<Language>;
  /** The language of the last that was parsed. */
  latest?: Language;
  /** The stretches of the last one that are not trusted yet, each with the number of pages in a row that had it. */
  counts: Map<string, number>;
  /** Whether the last one needed no parse. */
  wasClear: boolean;
  /** The stretches that are known to be part of the layout. */
  trusted: Set<string>;
}

/**
 * Tells which pages need no parse. What a page repeats of the pages before it is the layout, which has been judged. The
 * rest goes to the rules as it is, scripts and code included, and if they find nothing there, a parse won't either.
 */
export class PageFilter {
  #editions = new Map<Language | undefined, LocaleState>();
  #isClean: (text: string, language: Language) => boolean;

  constructor(isClean: (text: string, language: Language) => boolean) {
    this.#isClean = isClean;
  }

  /** Whether the next page of a locale has nothing new to report. Its `checked` bytes need no look. */
  clears(page: Buffer, locale: Language | undefined, checked?: Range): boolean {
    const edition = this.#getEdition(locale);
    const text = takeNewText(page, edition, checked);
    const language = chooseLanguage(text, edition, locale);
    edition.wasClear = language !== undefined && this.#isClean(text, language);
    return edition.wasClear;
  }

  /** Notes the language that a parse has shown a page to be in. */
  learn(locale: Language | undefined, language: Language): void {
    const edition = this.#getEdition(locale);
    edition.languages.add(language);
    edition.latest = language;
  }

  #getEdition(locale: Language | undefined): LocaleState {
    const edition = this.#editions.get(locale) ?? {
      languages: new Set(),
      counts: new Map(),
      wasClear: false,
      trusted: new Set(),
    };
    this.#editions.set(locale, edition);
    return edition;
  }
}

/** The stretches of a page that have yet to be judged, one to a line. The page becomes the last of its edition. */
function takeNewText(page: Buffer, edition: LocaleState, checked?: Range): string {
  const { trusted, wasClear } = edition;
  if (trusted.size > MOST_TRUSTED) trusted.clear();
  const counts = new Map<string, number>();
  let fresh = '';
  for (const part of checked ? [page.subarray(0, checked.start), page.subarray(checked.end)] : [page]) {
    // With one character for each byte, nothing has to be decoded but what is new.
    const bytes = part.toString('latin1');
    for (let match = STRETCH.exec(bytes); match; match = STRETCH.exec(bytes)) {
      const { 0: stretch, index } = match;
      if (trusted.has(stretch)) continue;
      const count = edition.counts.get(stretch) ?? 0;
      // Text with nothing to excuse is right wherever it stands.
      if (count >= (wasClear ? 1 : PARSES_TO_TRUST)) {
        trusted.add(stretch);
        continue;
      }
      const start = findStart(bytes, index);
      UNREAD.lastIndex = start;
      if (UNREAD.test(bytes)) continue;
      fresh += `${bytes.slice(start, index + stretch.length)}\n`;
      counts.set(stretch, count + 1);
    }
  }
  edition.counts = counts;
  const encoded = Buffer.from(fresh.replace(STYLE_TAG, ''), 'latin1');
  const text = isUtf8(encoded) ? decodeUtf8(encoded) : encoded.toString();
  return text.includes('&#') ? decodeHTML(text) : text;
}

/** The one language that new text can be judged in. There is none if it may be out of place, or is in two languages. */
function chooseLanguage(text: string, { languages, latest }: LocaleState, locale?: Language): Language | undefined {
  const usual = locale ?? latest;
  if (usual === JAPANESE && languages.size === 1 && latest === JAPANESE && KANA.test(text)) return JAPANESE;
  // In an English edition, Japanese may be a fallback page, a leak or a script's comments. Only a parse can tell.
  if (locale?.script === 'Latin' && listBlocks(text).length > 0) return undefined;

  let sample = text;
  let { script } = identify(sample);
  if (script === 'Latin' || script === 'None') {
    // An English sentence is a stretch for the sake of one dash, and says nothing about the words in other letters.
    sample = listBlocks(text)
      .map((block) => block.text)
      .join('\n');
    // Text in Latin letters can still be damaged, which it is in any language.
    if (sample === '') return JAPANESE;
    ({ script } = identify(sample));
  }
  if (script === 'Latin' || (script !== JAPANESE.script && KANA.test(text))) return undefined;
  const known = [...languages].filter((language) => language.script === script);
  // A few Korean words may be a button on a Japanese page, though the folder has Korean pages too.
  return known.length === 1 && (script === usual?.script || sample.length >= ARTICLE_LENGTH) ? known[0] : undefined;
}

/** Where the text that holds a stretch begins. The words before the stretch can be the leak, as in `However、`. */
function findStart(bytes: string, index: number): number {
  let start = index;
  while (start > 0 && !'<>"'.includes(bytes.charAt(start - 1)) && !bytes.startsWith("='", start - 2)) start--;
  return start;
}
