import { endOfMatch, matchAt } from '../../../platform/search.ts';
import { MAX_NESTING } from '../../limits.ts';
import { LINE_FEED, SPACE, TAB } from './leaves.ts';

/** A quotation, a list item or a footnote's definition. */
export interface Container {
  kind: 'quote' | 'item' | 'footnote';
  /** The columns by which a line must be indented to stay inside. */
  indent: number;
  /** An item that began with nothing in it ends at the first blank line. */
  empty: boolean;
}

/** Four spaces make code, and a tab reaches the next multiple of four. */
const TAB_STOP = 4;

const MARKER = />|(?:[*+-]|\d{1,9}[.)])(?![^ \t\n])|\[\^(?:[^\\[\] \t\n]|\\[^ \t\n]){1,999}\]:/y;
const INTERRUPTING_ITEM = /(?:[*+-]|1[.)])[ \t]+[^ \t\n]/y;

/** A thematic break, which `* * *` is, rather than three lists. */
export const RULE = /([*_-])[ \t]*(?:\1[ \t]*){2,}(?![^\n])/y;

/** The containers that are open, and a cursor that steps over their markers at the start of each line. */
export class Containers {
  readonly open: Container[] = [];
  /** The offset of the first thing on the line that is neither a blank nor a marker already passed. */
  at = 0;
  /** Whether nothing is left of the line. */
  blank = false;
  readonly #text: string;
  readonly #codeIndent: number;
  /** The column of `at`. */
  #column = 0;
  /** The column up to which containers have claimed the line. */
  #margin = 0;

  constructor(text: string, indentedCode: boolean) {
    this.#text = text;
    this.#codeIndent = indentedCode ? TAB_STOP : Number.POSITIVE_INFINITY;
  }

  /** Whether the rest of the line is indented as far as code. */
  get indented(): boolean {
    return this.#column - this.#margin >= this.#codeIndent;
  }

  get quoted(): boolean {
    return this.open.some(({ kind }) => kind === 'quote');
  }

  /** Starts a line, and counts the containers that it stays in. */
  enter(lineStart: number): number {
    this.at = lineStart;
    this.#column = 0;
    this.#margin = 0;
    this.#advance(0);
    let kept = 0;
    while (kept < this.open.length && this.#staysIn(this.open[kept] as Container)) kept++;
    return kept;
  }

  /** The marker of a new container at the cursor, if there is one. */
  marker(): string | undefined {
    if (this.indented) return undefined;
    const marker = matchAt(MARKER, this.#text, this.at)?.[0];
    return marker && endOfMatch(RULE, this.#text, this.at) < 0 ? marker : undefined;
  }

  /** Whether that marker may cut a paragraph short, as `2026.` and a lone `-` may not. */
  interrupts(marker: string): boolean {
    return marker === '>' || marker.startsWith('[') || endOfMatch(INTERRUPTING_ITEM, this.#text, this.at) >= 0;
  }

  /** Steps over that marker and into its container. False when that would nest too deep. */
  push(marker: string): boolean {
    if (this.open.length >= MAX_NESTING) return false;
    if (marker === '>') {
      this.#passQuoteMarker();
      this.open.push({ kind: 'quote', indent: 0, empty: false });
      return true;
    }
    const outer = this.#margin;
    const markerEnd = this.#column + marker.length;
    this.#advance(marker.length);
    if (marker.startsWith('[')) {
      this.#margin = this.#column;
      this.open.push({ kind: 'footnote', indent: TAB_STOP, empty: false });
    } else {
      const startsWithCode = this.#column - markerEnd > this.#codeIndent;
      this.#margin = this.blank || startsWithCode ? markerEnd + 1 : this.#column;
      this.open.push({ kind: 'item', indent: this.#margin - outer, empty: this.blank });
    }
    return true;
  }

  #staysIn(container: Container): boolean {
    if (container.kind === 'quote') {
      if (this.indented || this.#text[this.at] !== '>') return false;
      this.#passQuoteMarker();
      return true;
    }
    if (this.blank) return !container.empty;
    if (this.#column - this.#margin < container.indent) return false;
    this.#margin += container.indent;
    container.empty = false;
    return true;
  }

  #passQuoteMarker(): void {
    const markerEnd = this.#column + 1;
    this.#advance(1);
    this.#margin = Math.min(this.#column, markerEnd + 1);
  }

  /** Moves over a marker of some length, and the blanks after it. */
  #advance(length: number): void {
    this.at += length;
    this.#column += length;
    for (; this.at < this.#text.length; this.at++) {
      const code = this.#text.charCodeAt(this.at);
      if (code === SPACE) this.#column++;
      else if (code === TAB) this.#column += TAB_STOP - (this.#column % TAB_STOP);
      else break;
    }
    this.blank = this.at === this.#text.length || this.#text.charCodeAt(this.at) === LINE_FEED;
  }
}
