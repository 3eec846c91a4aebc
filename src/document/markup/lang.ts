import type { Exemption } from '../types.ts';
import type { Element } from './markup.ts';

const PRIMARY_SUBTAG = /^[a-z]{2,3}(?=[-_]|$)/i;
/** These are also the codes of Tsonga, Luba-Lulua and the like, which a page is far less likely to mean. */
const PROGRAMMING_LANGUAGE = /^(?:ts|sh|lua|ada|asm|bat|ps|sas|mdx|raw)$/i;
/** `jp` is a country's code, but people write it for the language. */
const JAPANESE = /^(?:ja|jpn?)(?:[-_]|$)/i;

/** Made on first use, since it loads ICU's names and most sources have no `lang`. */
let languageNames: Intl.DisplayNames | undefined;

/** The ranges, in order, that lie in an element with a human language's `lang`, each with the nearest one. */
export function findLanguageRanges(elements: readonly Element[]): Exemption[] {
  const marked = elements
    .filter(({ lang }) => lang && isLanguage(lang))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const ranges: Exemption[] = [];
  const open: Element[] = [];
  let at = 0;

  /** Gives the text up to an offset to the innermost open element, and closes the elements that end by then. */
  function advanceTo(offset: number): void {
    for (let inner = open.at(-1); inner; inner = open.at(-1)) {
      const end = Math.min(inner.end, offset);
      if (end > at) ranges.push({ start: at, end, by: 'lang', lang: inner.lang });
      at = Math.max(at, end);
      if (inner.end > offset) break;
      open.pop();
    }
    at = offset;
  }

  for (const element of marked) {
    advanceTo(element.start);
    open.push(element);
  }
  advanceTo(Number.POSITIVE_INFINITY);
  return ranges;
}

/** Whether the value of a `lang` attribute means Japanese. */
export function isJapaneseTag(lang = ''): boolean {
  return JAPANESE.test(lang);
}

/** Components use `lang` for the language of code too, as in `<TabItem lang="go">`. */
function isLanguage(lang: string): boolean {
  if (isJapaneseTag(lang)) return true;
  const subtag = PRIMARY_SUBTAG.exec(lang)?.[0];
  if (!subtag || PROGRAMMING_LANGUAGE.test(lang)) return false;
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return languageNames.of(subtag) !== undefined;
}
