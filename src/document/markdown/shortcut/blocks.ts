import { endOfLine, endOfMatch } from '../../../platform/search.ts';
import type { Dialect } from '../dialect.ts';
import { Containers, RULE } from './containers.ts';
import { htmlBlockOf } from './html.ts';
import { afterInertSections } from './inert.ts';
import { closesFence, fenceAt, HEADING, type Leaf, trimmedEnd, UNDERLINE } from './leaves.ts';
import { MdxBlocks } from './mdx.ts';
import { Outline } from './outline.ts';
import { cellsOf, DELIMITER_ROW } from './tables.ts';

/** Finds the blocks of a text, line by line, as CommonMark describes. */
export function outlineOf(text: string, dialect: Dialect): Outline {
  return new BlockReader(text, dialect).read();
}

/** No marker and no block but a paragraph begins with a character after this, and nearly every Japanese line does. */
const LAST_MARKUP_CHARACTER = '~'.charCodeAt(0);

/** These lines go on with a paragraph, but begin a block of their own when a delimiter row has ended it. */
const BLOCK_IF_ALONE = /^(?:<|(?:im|ex)port\b)/;

class BlockReader {
  readonly #text: string;
  readonly #outline: Outline;
  readonly #containers: Containers;
  readonly #mdx: MdxBlocks | undefined;
  #leaf: Leaf | undefined;
  #lineStart = 0;
  #lineEnd = 0;
  /** How many of the open containers this line is in. */
  #kept = 0;
  #afterBlank = true;

  constructor(text: string, dialect: Dialect) {
    this.#text = text;
    this.#outline = new Outline(text);
    this.#containers = new Containers(text, dialect === 'markdown');
    this.#mdx = dialect === 'mdx' ? new MdxBlocks(text, this.#outline) : undefined;
  }

  read(): Outline {
    for (let start = 0; start < this.#text.length; start = this.#lineEnd + 1) {
      this.#enterLine(start);
      if (this.#lazy || !this.#continueRaw()) this.#readLine();
    }
    this.#close();
    if (this.#mdx?.inElement) this.#outline.certain = false;
    return this.#outline;
  }

  #enterLine(start: number): void {
    this.#lineStart = start;
    this.#lineEnd = endOfLine(this.#text, start);
    this.#kept = this.#containers.enter(start);
  }

  /** Whether this line has left a container, and can go on with nothing but a paragraph. */
  get #lazy(): boolean {
    return this.#kept < this.#containers.open.length;
  }

  /** Adds the line to the code or HTML that is open, if it belongs there. */
  #continueRaw(): boolean {
    const leaf = this.#leaf;
    if (!leaf || leaf.kind === 'paragraph' || leaf.kind === 'table') return false;
    const { at, blank, indented } = this.#containers;
    if (blank) return leaf.kind !== 'html' || leaf.closer !== undefined;
    if (leaf.kind === 'indented' && !indented) return false;
    leaf.end = trimmedEnd(this.#text, this.#lineEnd);
    if (leaf.kind === 'fence' && !indented && closesFence(this.#text, at, leaf.fence)) this.#close(true);
    if (leaf.kind === 'html' && leaf.closer?.test(this.#text.slice(at, leaf.end))) this.#close(true);
    return true;
  }

  #readLine(): void {
    const containers = this.#containers;
    const sectionMayStart = this.#afterBlank && this.#kept === 0 && !this.#leaf && !this.#mdx?.inElement;
    if (sectionMayStart && !containers.blank && !containers.indented) this.#startSection();
    this.#afterBlank = containers.blank;
    const plain =
      !containers.blank && !containers.indented && this.#text.charCodeAt(containers.at) > LAST_MARKUP_CHARACTER;
    if (!plain && !containers.blank) this.#openContainers();
    if (containers.blank) this.#close();
    else if (plain || !this.#startBlock()) this.#addText();
  }

  #startSection(): void {
    this.#close();
    this.#outline.sections.push(this.#lineStart);
    const next = afterInertSections(this.#text, this.#lineStart);
    if (next === this.#lineStart) return;
    this.#outline.sections.push(next);
    this.#enterLine(next);
  }

  #openContainers(): void {
    const containers = this.#containers;
    const interrupted = this.#lazy ? undefined : this.#leaf?.kind;
    for (let marker = containers.marker(); marker; marker = containers.marker()) {
      if (interrupted && !containers.interrupts(marker)) {
        if (interrupted === 'paragraph') return;
        this.#outline.certain = false;
      }
      this.#close();
      const start = containers.at;
      if (!containers.push(marker)) {
        this.#outline.tooDeep ??= start;
        return;
      }
      if (marker.startsWith('[')) {
        // mdast lets one indent do for a footnote inside a footnote.
        if (containers.open.at(-2)?.kind === 'footnote') this.#outline.certain = false;
        this.#outline.addFootnote(start, marker);
      }
      this.#kept++;
    }
  }

  /** Begins whatever other than text begins on this line. */
  #startBlock(): boolean {
    const text = this.#text;
    const { at: start, indented } = this.#containers;
    const end = trimmedEnd(text, this.#lineEnd);
    const paragraph = this.#leaf?.kind === 'paragraph' ? this.#leaf : undefined;
    if (indented) {
      // mdast ends the code that follows a container after one line.
      if (!paragraph && this.#lazy) this.#outline.certain = false;
      return !paragraph && this.#begin({ kind: 'indented', start, end });
    }
    if (endOfMatch(HEADING, text, start) >= 0) {
      this.#close();
      this.#outline.runs.push({ start, end, row: false, quoted: false });
      return true;
    }
    const fence = fenceAt(text, start);
    if (fence) return this.#startFence(fence, start, end);
    if (paragraph && !this.#lazy && this.#endParagraph(paragraph, start, end)) return true;
    if (endOfMatch(RULE, text, start) >= 0) return this.#begin(undefined);
    return this.#mdx ? this.#startMdx(this.#mdx, start) : text[start] === '<' && this.#startHtml(start, end);
  }

  #startFence(fence: string, start: number, end: number): true {
    this.#begin({ kind: 'fence', fence, start, end });
    // Outside containers, no line of code matters until the fence appears again.
    const next = this.#kept === 0 ? this.#text.indexOf(fence, this.#lineEnd) : -1;
    if (next >= 0) this.#lineEnd = this.#text.lastIndexOf('\n', next);
    return true;
  }

  /** Reads an underline or a delimiter row, which make a heading or a table's head of what is above them. */
  #endParagraph(paragraph: Leaf & { kind: 'paragraph' }, start: number, end: number): boolean {
    const text = this.#text;
    const { quoted } = this.#containers;
    if (endOfMatch(UNDERLINE, text, start) >= 0) {
      if (!this.#outline.addParagraph(paragraph.start, paragraph.end, quoted)) this.#outline.certain = false;
      this.#leaf = undefined;
      return true;
    }
    if (endOfMatch(DELIMITER_ROW, text, start) < 0) return false;
    const head = { start: paragraph.lastLine, end: paragraph.end, row: true, quoted: false };
    if (cellsOf(text, head).length !== cellsOf(text, { start, end }).length) return false;
    if (paragraph.astray || (head.start > paragraph.start && BLOCK_IF_ALONE.test(text.slice(head.start, head.end))))
      this.#outline.certain = false;
    if (head.start > paragraph.start) {
      this.#outline.addParagraph(paragraph.start, text.lastIndexOf('\n', head.start), quoted);
    }
    this.#outline.runs.push(head);
    this.#leaf = { kind: 'table', start, end };
    return true;
  }

  #startHtml(start: number, end: number): boolean {
    const line = this.#text.slice(start, end);
    const block = htmlBlockOf(line);
    if (block === 'doubtful') this.#outline.certain = false;
    if (!block || block === 'doubtful') return false;
    if (!block.interrupts && this.#leaf?.kind === 'paragraph') {
      if (this.#lazy) this.#outline.certain = false;
      return false;
    }
    this.#begin({ kind: 'html', closer: block.closer, start, end });
    if (block.closer?.test(line)) this.#close(true);
    return true;
  }

  #startMdx(mdx: MdxBlocks, start: number): boolean {
    const containers = this.#containers;
    const esmEnd = start === this.#lineStart && this.#leaf?.kind !== 'paragraph' ? mdx.readEsm(start) : -1;
    const end = esmEnd >= 0 ? esmEnd : mdx.readJsx(start, containers.open[this.#kept - 1]);
    if (end < 0) return false;
    if (end > this.#lineEnd && this.#lazy && this.#leaf) this.#outline.certain = false;
    this.#begin(undefined);
    for (; this.#lineEnd < end; this.#lineEnd = endOfLine(this.#text, this.#lineEnd + 1)) {
      if (containers.quoted || containers.enter(this.#lineEnd + 1) < this.#kept) this.#outline.certain = false;
    }
    return true;
  }

  #addText(): void {
    const { at: start, indented } = this.#containers;
    const end = trimmedEnd(this.#text, this.#lineEnd);
    const leaf = this.#leaf;
    if (leaf?.kind === 'paragraph') {
      leaf.end = end;
      leaf.lastLine = start;
      leaf.astray = indented || this.#lazy;
    } else if (leaf?.kind === 'table' && !this.#lazy) {
      this.#outline.runs.push({ start, end, row: true, quoted: false });
    } else {
      this.#begin({ kind: 'paragraph', start, end, lastLine: start, astray: false });
    }
  }

  #begin(leaf: Leaf | undefined): true {
    this.#close();
    this.#leaf = leaf;
    return true;
  }

  /** Ends the open block, and the containers that this line has left. `properly` says that its own closer ended it. */
  #close(properly = false): void {
    const leaf = this.#leaf;
    const containers = this.#containers;
    if (leaf?.kind === 'paragraph') {
      this.#outline.addParagraph(leaf.start, leaf.end, containers.quoted);
    } else if (leaf && leaf.kind !== 'table') {
      // Whether the `>` of trailing empty lines belongs to the block is mdast's to say.
      if (!properly && containers.quoted) this.#outline.doubts.push(leaf.start);
      this.#outline.spans.push({ kind: leaf.kind === 'html' ? 'html' : 'hidden', start: leaf.start, end: leaf.end });
    }
    this.#leaf = undefined;
    if (this.#lazy) containers.open.length = this.#kept;
  }
}
