import { Parser } from 'htmlparser2';
import { groupBy } from '../../platform/order.ts';
import { isComponent, isReadable, isText } from '../identifiers.ts';
import { rewrite, verbatim } from '../prose.ts';
import { subtract, union } from '../ranges.ts';
import type { Range } from '../types.ts';
import type { Element, Markup } from './markup.ts';

/** An element of HTML. One that nothing closes runs to the end. */
export interface HtmlElement extends Element {
  /** Its name in the letter case of the source. */
  writtenName: string;
  isClosed: boolean;
}

/** An attribute that has a value. The range is that of the value. */
export interface Attribute extends Range {
  key: string;
  value: string;
  owner: HtmlElement;
}

/** What HTML is made of. Each list is in order. */
export interface ParsedHtml {
  /** What lies between tags, scripts included. */
  texts: Range[];
  attributes: Attribute[];
  comments: Range[];
  elements: HtmlElement[];
}

/** The `<meta>` tags that search results and link previews show. */
const SHOWN_META = /^(?:(?:og|twitter):)?(?:title|description|site_name|image:alt)$/i;
/** The kinds of `<input>` whose value is sent, and never shown. */
const UNSHOWN_INPUT = /^(?:hidden|checkbox|radio|password)$/i;

/** Browsers stop nesting elements at this depth too. */
const MAX_OPEN_ELEMENTS = 512;

/** Reads the stretches of a text that are raw HTML, which are in order. An element may span several of them. */
export function readHtml(text: string, stretches: readonly Range[]): Markup {
  // The parser sees the HTML alone. Between stretches only the end of a comment counts, as in `<div>\n<!-- a\n\nb -->`.
  const gaps = subtract({ start: 0, end: text.length }, stretches).flatMap((gap) => {
    const closer = text.slice(gap.start, gap.end).indexOf('-->');
    const kept = closer < 0 ? [] : [{ start: gap.start + closer, end: gap.start + closer + '-->'.length }];
    return subtract(gap, kept);
  });
  // A stretch is followed by a tag such as `<p>`, whose `>` ends a tag that the author left unfinished.
  const html = rewrite(
    verbatim(text),
    gaps.map((gap) => ({ ...gap, text: '>' })),
  );
  const found = parseHtml(html.text);
  const values = findReadableValues(found.attributes, true);
  const texts = [...found.texts, ...values].map(html.locate);
  const comments = found.comments.map(html.locate);
  return {
    hidden: subtract({ start: 0, end: text.length }, union(texts.concat(gaps))).concat(comments),
    comments,
    elements: found.elements
      .filter(({ isClosed }) => isClosed)
      .map((element) => Object.assign(element, html.locate(element))),
  };
}

/** The attributes that a reader sees or hears. In a source, a tag may be a component that shows its props. */
export function findReadableValues(attributes: Attribute[], isSource: boolean): Attribute[] {
  const byOwner = groupBy(attributes, ({ owner }) => owner);
  const isShown = ({ key, owner }: Attribute): boolean => {
    const has = (keys: string[], pattern: RegExp): boolean =>
      byOwner.get(owner)?.some((other) => keys.includes(other.key) && pattern.test(other.value)) ?? false;
    if (owner.name === 'meta') return key === 'content' && has(['name', 'property'], SHOWN_META);
    if (owner.name === 'input' && key === 'value') return !has(['type'], UNSHOWN_INPUT);
    return isReadable(key, isSource && isComponent(owner.writtenName));
  };
  return attributes.filter((attribute) => isShown(attribute) && isText(attribute.key, attribute.value));
}

/** Takes HTML apart. Character references are left as they are written. */
export function parseHtml(html: string): ParsedHtml {
  const parsed: ParsedHtml = { texts: [], attributes: [], comments: [], elements: [] };
  const open: HtmlElement[] = [];
  /** At the end of the input, the parser closes whatever the author left open. */
  let isAtEnd = false;

  const parser: Parser = new Parser(
    {
      ontext: ({ length }) => parsed.texts.push({ start: parser.endIndex + 1 - length, end: parser.endIndex + 1 }),
      oncomment() {
        const end = Math.min(parser.endIndex + 1, html.length);
        (isAtEnd ? parsed.texts : parsed.comments).push({ start: parser.startIndex, end });
      },
      onopentagname(name) {
        const { startIndex: start, endIndex } = parser;
        const writtenName = html.slice(endIndex - name.length, endIndex);
        const element = { name, writtenName, lang: undefined, start, end: html.length, isClosed: false };
        open.push(element);
        parsed.elements.push(element);
        // The parser moves the whole of two private lists at each tag, so it would take quadratic time if they grew.
        // The outermost element is left unclosed, and the second list is idle under `recognizeSelfClosing`.
        const { stack, foreignContext } = parser as unknown as Record<'stack' | 'foreignContext', unknown[]>;
        foreignContext.length = 0;
        if (stack.length <= MAX_OPEN_ELEMENTS) return;
        stack.pop();
        open.shift();
      },
      onattribute(key, value, quote) {
        const owner = open.at(-1) as HtmlElement;
        const end = parser.endIndex - (quote ? 1 : 0);
        if (key === 'lang' || key === 'xml:lang') owner.lang = value;
        if (key === 'href') owner.href = value;
        if (value) parsed.attributes.push({ key, value, owner, start: end - value.length, end });
      },
      onclosetag(_, isImplied) {
        const element = open.pop();
        if (!element || isAtEnd) return;
        // `<li>` ends the item before it, and `</ul>` the last item. Neither tag belongs to that item.
        const isEndedByOther = isImplied && parser.startIndex > element.start;
        element.end = isEndedByOther ? parser.startIndex : parser.endIndex + 1;
        element.isClosed = true;
      },
    },
    { decodeEntities: false, recognizeSelfClosing: true },
  );
  parser.write(html);
  isAtEnd = true;
  parser.end();
  return parsed;
}
