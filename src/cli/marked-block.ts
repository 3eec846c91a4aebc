import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readDocument } from '../document/document.ts';
import { findEnclosing } from '../document/ranges.ts';
import { GateError } from '../platform/errors.ts';

const START = '<!-- astro-content-gate:start -->';
const END = '<!-- astro-content-gate:end -->';

/** A file's text with our block replaced, or added at the end. The rest is left byte for byte. */
export function withBlock(file: string, lines: string[]): string {
  const name = path.basename(file);
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw new GateError(`${name} is not valid UTF-8.`, 'Save it as UTF-8. Nothing was changed.');
  const text = bytes.toString();
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const block = [START, ...lines, END].join(newline);

  const [starts, ends] = [findMarkers(text, START), findMarkers(text, END)];
  if (starts.length + ends.length === 0) {
    const gap = text === '' ? '' : newline.repeat(text.endsWith('\n') ? 1 : 2);
    const extended = text + gap + block + newline;
    if (findMarkers(extended, START).length > 0) return extended;
    throw new GateError(`${name} ends inside a code fence.`, 'Close the fence. Nothing was changed.');
  }
  const [[start = Infinity], [end = -1]] = [starts, ends];
  if (starts.length + ends.length > 2 || end < start) {
    throw new GateError(
      `The markers in ${name} don't make one block.`,
      `Leave one ${START} and one ${END} after it. Nothing was changed.`,
    );
  }
  return text.slice(0, start) + block + text.slice(end + END.length);
}

/** A marker counts only on a line of its own and outside code, so the rest of the file may mention or show one. */
function findMarkers(text: string, marker: string): number[] {
  const { source, structure } = readDocument(text, 'markdown');
  const bomLength = text.length - source.length;
  return [...source.matchAll(new RegExp(`^${marker}(?=[ \\t]*$)`, 'gm'))]
    .filter(({ index }) => !findEnclosing(structure.codeBlocks, index))
    .map(({ index }) => index + bomLength);
}
