import type { Range } from '../types.ts';

/** One HTML, JSX or Markdoc tag. */
export interface Tag extends Range {
  /** In lower case for HTML, as written for a component. */
  name: string;
  role: 'opening' | 'closing' | 'empty';
  lang: string | undefined;
  /** The values of the attributes that a reader sees or hears. */
  texts: Range[];
}

/** An element, from the start of its opening tag to the end of its closing one. */
export interface Element extends Range {
  name: string;
  lang: string | undefined;
}

/** HTML lets the next of these end the one before. */
const ENDED_BY_SIBLING = /^(?:p|li|dt|dd|td|th|tr|option)$/;
const CODE_ELEMENT = /^(?:code|pre|kbd|samp|var|tt|xmp|listing|script|style|math)$/;
const PRIMARY_SUBTAG = /^[a-z]{2,3}(?=[-_]|$)/i;
/** These are also the codes of Tsonga, Luba-Lulua and the like, which a page is far less likely to mean. */
const PROGRAMMING_LANGUAGE = /^(?:ts|sh|lua|ada|asm|bat|ps|sas|mdx|raw)$/i;
const JAPANESE = /^(?:ja|jpn?)(?:[-_]|$)/i;

/**
 * Pairs tags. One that nothing closes makes no element, so a stray `<code>` or `<span lang="ko">` cannot take the rest
 * of an article out of the check.
 */
export function elementsOf(tags: readonly Tag[]): Element[] {
  const elements: Element[] = [];
  const open: Tag[] = [];
  /** Spares a stray closing tag the walk through all that is open. */
  const counts = new Map<string, number>();

  function closeInnermost(end: number): void {
    const { name, lang, start } = open.pop() as Tag;
    counts.set(name, (counts.get(name) ?? 0) - 1);
    elements.push({ name, lang, start, end });
  }

  for (const tag of tags) {
    if (tag.role === 'empty') {
      elements.push(tag);
    } else if (tag.role === 'opening') {
      if (open.at(-1)?.name === tag.name && ENDED_BY_SIBLING.test(tag.name)) closeInnermost(tag.start);
      open.push(tag);
      counts.set(tag.name, (counts.get(tag.name) ?? 0) + 1);
    } else if (counts.get(tag.name)) {
      while (open.at(-1)?.name !== tag.name) closeInnermost(tag.start);
      closeInnermost(tag.end);
    }
  }
  return elements;
}

/** Whether an element of this name holds code or maths. */
export function holdsCode(name: string): boolean {
  return CODE_ELEMENT.test(name);
}

/** The elements that hold code or maths. */
export function codeIn(elements: readonly Element[]): Range[] {
  return elements.filter(({ name }) => holdsCode(name));
}

/** Made on first use, since it loads ICU's names and most sources have no `lang`. */
let languageNames: Intl.DisplayNames | undefined;

/** Components use `lang` for the language of code too, as in `<TabItem lang="go">`. */
function isLanguage(lang: string): boolean {
  if (JAPANESE.test(lang)) return true;
  const subtag = PRIMARY_SUBTAG.exec(lang)?.[0];
  if (!subtag || PROGRAMMING_LANGUAGE.test(lang)) return false;
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return languageNames.of(subtag) !== undefined;
}

/** The ranges, in order, whose nearest `lang` attribute names a language other than Japanese. */
export function foreignIn(elements: readonly Element[]): Range[] {
  const marked = elements.filter(({ lang }) => lang && isLanguage(lang)).sort((a, b) => a.start - b.start);
  const foreign: Range[] = [];
  const around: Element[] = [];
  let at = 0;

  function advanceTo(offset: number): void {
    for (let inner = around.at(-1); inner; inner = around.at(-1)) {
      const end = Math.min(inner.end, offset);
      if (end > at && !JAPANESE.test(inner.lang ?? '')) foreign.push({ start: at, end });
      at = end;
      if (inner.end > offset) break;
      around.pop();
    }
    at = offset;
  }

  for (const element of marked) {
    advanceTo(element.start);
    around.push(element);
  }
  advanceTo(Number.POSITIVE_INFINITY);
  return foreign;
}
