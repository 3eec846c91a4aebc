import { endOfMatch, matchAt } from '../../../platform/search.ts';
import { Elements, importedNames, type Jsx, jsxAt } from './jsx.ts';
import type { Outline } from './outline.ts';

const ESM = /(?:im|ex)port /y;
const BLANK_LINE = /\n[ \t]*(?:\n|$)|$/g;
const BLANKS = /[ \t]*/y;
/** `a < b` is text. */
const JSX_START = /\{|<(?![ \t\n])/y;

/** Reads the blocks that only MDX has: ESM, and lines that hold nothing but tags and expressions. */
export class MdxBlocks {
  readonly #text: string;
  readonly #outline: Outline;
  readonly #elements = new Elements();
  readonly #imported = new Set<string>();

  constructor(text: string, outline: Outline) {
    this.#text = text;
    this.#outline = outline;
  }

  get inElement(): boolean {
    return this.#elements.open.length > 0;
  }

  /** Reads the ESM at the start of a line, and returns its end, or -1 if there is none. */
  readEsm(start: number): number {
    if (endOfMatch(ESM, this.#text, start) < 0) return -1;
    const block = this.#text.slice(start, matchAt(BLANK_LINE, this.#text, start)?.index);
    const names = importedNames(block);
    // If the code goes on past the blank line, its section will not parse, and mdast gets the whole text after all.
    if (!names) this.#outline.doubts.push(start);
    if (!names && this.inElement) this.#outline.certain = false;
    for (const name of names ?? []) {
      if (this.#imported.has(name)) this.#outline.certain = false;
      this.#imported.add(name);
    }
    this.#outline.spans.push({ kind: 'hidden', start, end: start + block.trimEnd().length });
    return start + block.length;
  }

  /** Reads the tags and expressions that fill a line or several, and returns their end, or -1 if text is among them. */
  readJsx(start: number, container: unknown): number {
    const text = this.#text;
    const found: Jsx[] = [];
    let at = start;
    while (this.#outline.certain && endOfMatch(JSX_START, text, at) >= 0) {
      const jsx = jsxAt(text, at);
      if (!jsx || (jsx.kind === 'comment' && found.at(-1)?.kind === 'comment')) return this.#giveUp();
      found.push(jsx);
      at = endOfMatch(BLANKS, text, jsx.end);
    }
    if (found.length === 0) return -1;
    if (at < text.length && text[at] !== '\n') return text.slice(start, at).includes('\n') ? this.#giveUp() : -1;
    for (const jsx of found) {
      if (!this.#elements.add(jsx, container)) this.#giveUp();
      this.#outline.spans.push({ kind: jsx.kind, start: jsx.start, end: jsx.end });
    }
    return at;
  }

  #giveUp(): number {
    this.#outline.certain = false;
    return -1;
  }
}
