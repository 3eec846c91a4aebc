import { lastAtMost } from '../../platform/search.ts';
import { makeStructure } from '../blank.ts';
import { readComments } from '../comments.ts';
import { holdsCode } from '../identifiers.ts';
import { type Edit, HIDDEN, locateAll, rewrite } from '../prose.ts';
import { findEnclosing, outside, subtract, union } from '../ranges.ts';
import type { Body, Prose, Range, Structure } from '../types.ts';
import { findReadableValues, type HtmlElement, type ParsedHtml, parseHtml } from './html.ts';
import { findLanguageRanges } from './lang.ts';
import { findComments, findVisibleText } from './markup.ts';

/** The elements that a browser sets apart from the text around them. */
const BLOCK =
  /^(?:address|article|aside|blockquote|body|br|button|caption|d[dlt]|desc|details|dialog|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|label|legend|li|main|menu|nav|noscript|[ou]l|opt(?:group|ion)|p|pre|section|select|summary|t[dhr]|table|template|text|textarea|title)$/;
/** These only style their text, or hint at a line break, so a word reads on through their tags. */
export const STYLE_ELEMENTS = 'b|del|em|i|ins|mark|s|strong|u|wbr';
const STYLE = new RegExp(`^(?:${STYLE_ELEMENTS})$`);

/** Reads a body that is all HTML, such as a built page. Its prose has one block, or one attribute, on each line. */
export function readHtmlPage(base: Prose): Body {
  const parsed = parseHtml(base.text);
  const ignored = readComments(base.text, findComments(parsed));
  // Many sites give every page the same `<html lang>`, whatever the page is written in.
  const marked = parsed.elements.filter(({ name, isClosed }) => isClosed && name !== 'html' && name !== 'body');
  return {
    body: findVisibleText(arrangeBlocks(base, parsed), { hidden: [], elements: [] }),
    structure: readStructure(base, parsed),
    exemptions: locateAll(base, [...ignored.exemptions, ...findLanguageRanges(marked)]),
    faults: locateAll(base, ignored.faults),
  };
}

/** Replaces the markup between two texts by a line break, by `HIDDEN` or by nothing, as a browser would show it. */
function arrangeBlocks(base: Prose, { texts, attributes, elements }: ParsedHtml): Prose {
  const code = union(elements.filter(({ name, isClosed }) => isClosed && holdsCode(name)));
  const values = findReadableValues(attributes, false);
  const shown = outside(code, [...texts, ...values]).sort((a, b) => a.start - b.start);

  // Highlighted code has an element for each token, and is hidden as a whole.
  const visible = elements.filter(({ start }) => (findEnclosing(code, start)?.start ?? start) === start);
  const breaks = listEdges([...visible.filter(({ name }) => BLOCK.test(name)), ...values]);
  const tags = listEdges(visible.filter(({ name }) => !STYLE.test(name)));
  const touches = (edges: number[], { start, end }: Range): boolean => (edges[lastAtMost(edges, end)] ?? -1) >= start;
  const markup = subtract({ start: 0, end: base.text.length }, shown).map(
    (gap): Edit => ({ ...gap, text: touches(breaks, gap) ? '\n' : touches(tags, gap) ? HIDDEN : '' }),
  );
  const lines = rewrite({ text: base.text.replace(/[\n\t]/g, ' '), locate: base.locate }, markup);
  return rewrite(lines, collapseSpace(lines.text));
}

/** The offsets at which ranges start or end, in order. */
function listEdges(ranges: Range[]): number[] {
  return [...ranges.map(({ start }) => start), ...ranges.map(({ end }) => end)].sort((a, b) => a - b);
}

/** A browser shows a run of spaces as one, and none at either end of a block. */
function collapseSpace(text: string): Edit[] {
  return Array.from(text.matchAll(/[ \n]{2,}/g), ({ 0: space, index }) => ({
    start: index,
    end: index + space.length,
    text: space.includes('\n') ? '\n' : ' ',
  }));
}

function readStructure(base: Prose, { attributes, elements }: ParsedHtml): Structure {
  const findValues = (wanted: string): Map<HtmlElement, string> =>
    new Map(attributes.filter(({ key }) => key === wanted).map(({ owner, value }) => [owner, value]));
  const [addresses, targetLanguages] = [findValues('href'), findValues('hreflang')];
  const structure = makeStructure();
  for (const element of elements) {
    const { name, lang, isClosed } = element;
    const url = name === 'a' ? addresses.get(element) : undefined;
    if (lang) structure.languages.push({ ...base.locate(element), lang, element: name });
    if (isClosed && (name === 'blockquote' || name === 'q')) structure.quotations.push(base.locate(element));
    if (isClosed && url !== undefined) {
      const content = base.locate(element);
      structure.links.push({ ...content, content, url, lang: targetLanguages.get(element) });
    }
  }
  return structure;
}
