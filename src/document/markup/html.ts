import { Parser } from 'htmlparser2';
import { isComponent, isReadable, isText } from '../identifiers.ts';
import { rewrite, verbatim } from '../prose.ts';
import { subtract, union } from '../ranges.ts';
import type { Range } from '../types.ts';
import type { Element, Markup } from './markup.ts';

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
  const comments = found.comments.map(html.locate);
  return {
    hidden: subtract({ start: 0, end: text.length }, union(found.texts.map(html.locate).concat(gaps))).concat(comments),
    comments,
    elements: found.elements.map((element) => Object.assign(element, html.locate(element))),
  };
}

/** `texts` are the text between tags, and the values of the attributes that a reader sees or hears. */
function parseHtml(html: string): Omit<Markup, 'hidden'> & { texts: Range[] } {
  const texts: Range[] = [];
  const comments: Range[] = [];
  const elements: Element[] = [];
  const open: Element[] = [];
  let hasProps = false;
  /** At the end of the input, the parser closes whatever the author left open. */
  let isAtEnd = false;

  const addText = (end: number, { length }: string): number => texts.push({ start: end - length, end });
  const parser: Parser = new Parser(
    {
      ontext: (text) => addText(parser.endIndex + 1, text),
      oncomment() {
        (isAtEnd ? texts : comments).push({
          start: parser.startIndex,
          end: Math.min(parser.endIndex + 1, html.length),
        });
      },
      onopentagname(name) {
        hasProps = isComponent(html.slice(parser.endIndex - name.length, parser.endIndex));
        open.push({ name, lang: undefined, start: parser.startIndex, end: parser.endIndex });
      },
      onattribute(key, value, quote) {
        if (key === 'lang' || key === 'xml:lang') (open.at(-1) as Element).lang = value;
        if (value && isReadable(key, hasProps) && isText(key, value)) addText(parser.endIndex - (quote ? 1 : 0), value);
      },
      onclosetag(_, isImplied) {
        const element = open.pop();
        if (!element || isAtEnd) return;
        // `<li>` ends the item before it, and `</ul>` the last item. Neither tag belongs to that item.
        const isEndedByOther = isImplied && parser.startIndex > element.start;
        element.end = isEndedByOther ? parser.startIndex : parser.endIndex + 1;
        elements.push(element);
      },
    },
    { decodeEntities: false, recognizeSelfClosing: true },
  );
  parser.write(html);
  isAtEnd = true;
  parser.end();
  return { texts, comments, elements };
}
