import { endOfMatch, matchAt } from '../../../platform/search.ts';
import { hideAround, type Span } from '../../markup/span.ts';
import type { Range } from '../../types.ts';
import { definitionAt, LABEL, normalLabel } from './links.ts';

/** A paragraph, a heading or a table's row: text that may hold code, links and tags. */
export interface Run extends Range {
  row: boolean;
  /** Its lines after the first may begin with a quotation's `>`. */
  quoted: boolean;
}

const TO_NEXT_LINE = /[ \t]*\n?[ \t]*/y;

/** What the blocks of a text come to. */
export class Outline {
  readonly spans: Span[] = [];
  readonly runs: Run[] = [];
  readonly labels = new Set<string>();
  readonly footnotes = new Set<string>();
  /** Where top-level blocks begin after a blank line. mdast reads the text between two of these as it would in place. */
  readonly sections: number[] = [];
  /** Offsets in sections that mdast has to read. */
  readonly doubts: number[] = [];
  /** False when the blocks themselves are in doubt, so that mdast has to read everything. */
  certain = true;
  /** Where containers first nest past the limit. */
  tooDeep: number | undefined;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Adds a paragraph, and the definitions that it begins with. False when it holds nothing else. */
  addParagraph(start: number, end: number, quoted: boolean): boolean {
    const rest = this.#text[start] === '[' ? start + this.#addDefinitions(start, end, quoted) : start;
    if (rest < end) this.runs.push({ start: rest, end, row: false, quoted });
    return rest < end;
  }

  /** Returns their length. */
  #addDefinitions(start: number, end: number, quoted: boolean): number {
    const paragraph = this.#text.slice(start, end);
    let at = 0;
    for (let label = matchAt(LABEL, paragraph, at); label; label = matchAt(LABEL, paragraph, at)) {
      const colon = at + label[0].length;
      const name = paragraph[colon] === ':' && normalLabel(label[1] ?? '');
      if (!name) break;
      const tail = quoted && paragraph.includes('\n') ? 'doubtful' : definitionAt(paragraph, at, colon);
      if (tail === 'doubtful') this.certain = false;
      if (tail === 'doubtful' || tail.length === 0) break;
      this.labels.add(name);
      for (const span of tail) this.spans.push({ kind: span.kind, start: start + span.start, end: start + span.end });
      at = endOfMatch(TO_NEXT_LINE, paragraph, (tail.at(-1) as Span).end);
    }
    return at;
  }

  /** Adds the `[^label]:` that begins a footnote. */
  addFootnote(start: number, marker: string): void {
    this.footnotes.add(normalLabel(marker.slice('[^'.length, -']:'.length)));
    this.spans.push(...hideAround(start, start + marker.length));
  }
}
