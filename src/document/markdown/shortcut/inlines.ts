import { endOfMatch, matchAt } from '../../../platform/search.ts';
import type { Span } from '../../markup/span.ts';
import { isMaths } from '../maths.ts';
import { INLINE_HTML, UNUSUAL_HTML } from './html.ts';
import { Elements, jsxAt } from './jsx.ts';
import { AUTOLINK, LABEL, MAX_LABEL_LENGTH, normalLabel, resourceAt } from './links.ts';
import type { Outline } from './outline.ts';

/** The characters at which something other than text may begin. */
export const MARK = /[\\`$<[\]{]/g;

const FOOTNOTE_CALL = /\[\^((?:[^\\[\] \t\n]|\\[^ \t\n]){1,999})\]/y;
const LESS_THAN = /<[ \t\n]+[^ \t\n#]/y;

/** Stands for the offset at which to go on, when only mdast can tell. */
const DOUBT = -1;

/** A `[` that waits for its `]`. */
interface Bracket {
  start: number;
  image: boolean;
  /** The JSX element that it lies in. */
  element: unknown;
}

/** Finds the code, maths, links and tags in one paragraph, heading or cell, and adds their spans to the outline. */
export class InlineReader {
  readonly #text: string;
  readonly #offset: number;
  readonly #outline: Outline;
  /** Its lines are interleaved with `>`, which the patterns know nothing of. */
  readonly #quoted: boolean;
  readonly #elements: Elements | undefined;
  readonly #brackets: Bracket[] = [];
  /** Links don't nest, so this many of the brackets can begin only an image. */
  #spent = 0;
  #escapeEnd = -1;

  constructor(text: string, offset: number, outline: Outline, { quoted, jsx }: { quoted: boolean; jsx: boolean }) {
    this.#text = text;
    this.#offset = offset;
    this.#outline = outline;
    this.#quoted = quoted && text.includes('\n');
    this.#elements = jsx ? new Elements() : undefined;
  }

  /** False when it met something that only mdast can judge, and stopped there. */
  read(): boolean {
    for (let at = endOfMatch(MARK, this.#text, 0); at >= 0; at = endOfMatch(MARK, this.#text, at)) {
      at = this.#readMark(at - 1);
      if (at === DOUBT) return false;
    }
    return !this.#elements?.open.length;
  }

  #readMark(start: number): number {
    switch (this.#text[start]) {
      case '\\':
        this.#escapeEnd = start + 2;
        return this.#escapeEnd;
      case '[':
        return this.#openBracket(start);
      case ']':
        return this.#closeBracket(start + 1);
      case '<':
        return this.#elements ? this.#readJsx(start, this.#elements) : this.#readHtml(start);
      case '{':
        return this.#elements ? this.#readJsx(start, this.#elements) : start + 1;
      default:
        return this.#readDelimited(start);
    }
  }

  /** Code and maths end at the next row of exactly as many backticks or dollars. */
  #readDelimited(start: number): number {
    const text = this.#text;
    const openerEnd = endOfRow(text, start);
    const opener = text.slice(start, openerEnd);
    for (let at = text.indexOf(opener, openerEnd); at >= 0; ) {
      const end = endOfRow(text, at);
      if (end - at === opener.length) {
        if (text[start] === '$' && !isMaths(text, start, end)) return openerEnd;
        return this.#add('hidden', start, end);
      }
      at = text.indexOf(opener, end);
    }
    return openerEnd;
  }

  #readHtml(start: number): number {
    const text = this.#text;
    const linkEnd = endOfMatch(AUTOLINK, text, start);
    if (linkEnd >= 0) return this.#add('hidden', start, linkEnd);
    const end = endOfMatch(INLINE_HTML, text, start);
    if (end >= 0) return this.#crossesQuote(start, end) ? DOUBT : this.#add('html', start, end);
    return this.#quoted || endOfMatch(UNUSUAL_HTML, text, start) >= 0 ? DOUBT : start + 1;
  }

  #readJsx(start: number, elements: Elements): number {
    const jsx = jsxAt(this.#text, start);
    if (!jsx) return endOfMatch(LESS_THAN, this.#text, start) < 0 ? DOUBT : start + 1;
    return elements.add(jsx) && !this.#crossesQuote(start, jsx.end) ? this.#add(jsx.kind, start, jsx.end) : DOUBT;
  }

  #openBracket(start: number): number {
    const image = this.#text[start - 1] === '!' && this.#escapeEnd !== start;
    const call = this.#text[start + 1] === '^' && matchAt(FOOTNOTE_CALL, this.#text, start);
    if (call && this.#outline.footnotes.has(normalLabel(call[1] ?? ''))) {
      return image ? DOUBT : this.#add('hidden', start, start + call[0].length);
    }
    this.#brackets.push({ start, image, element: this.#elements?.open.at(-1) });
    return start + 1;
  }

  #closeBracket(labelEnd: number): number {
    const bracket = this.#brackets.pop();
    if (!bracket) return labelEnd;
    const depth = this.#brackets.length;
    const spent = depth < this.#spent && !bracket.image;
    this.#spent = Math.min(this.#spent, depth);
    const end = spent ? undefined : this.#readTail(bracket.start, labelEnd);
    if (end === undefined) return labelEnd;
    if (!bracket.image) this.#spent = depth;
    return bracket.element === this.#elements?.open.at(-1) ? end : DOUBT;
  }

  /** Reads what makes a link of a bracketed text, and returns the link's end, if it is one. */
  #readTail(start: number, labelEnd: number): number | undefined {
    const text = this.#text;
    const tail = text[labelEnd] === '(' ? resourceAt(text, labelEnd) : [];
    if (tail === 'doubtful') return DOUBT;
    for (const span of tail) this.#add(span.kind, span.start, span.end);
    if (tail.length > 0 || this.#outline.labels.size === 0) return tail.at(-1)?.end;

    const second = matchAt(LABEL, text, labelEnd);
    const end = labelEnd + (second?.[0].length ?? 0);
    const label = second?.[1] || text.slice(start + 1, labelEnd - 1);
    if (label.length > MAX_LABEL_LENGTH) return undefined;
    if (this.#quoted && label.includes('\n')) return DOUBT;
    if (!this.#outline.labels.has(normalLabel(label))) return undefined;
    if (second) return this.#add('hidden', labelEnd, end);
    return text[labelEnd] === '[' ? undefined : end;
  }

  #crossesQuote(start: number, end: number): boolean {
    return this.#quoted && this.#text.slice(start, end).includes('\n');
  }

  #add(kind: Span['kind'], start: number, end: number): number {
    this.#outline.spans.push({ kind, start: this.#offset + start, end: this.#offset + end });
    return end;
  }
}

function endOfRow(text: string, start: number): number {
  let end = start + 1;
  while (end < text.length && text[end] === text[start]) end++;
  return end;
}
