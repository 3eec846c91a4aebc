import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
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

  // A marker counts only on a line of its own, so the rest of the file may mention one.
  const [starts = [], ends = []] = [START, END].map((marker) =>
    [...text.matchAll(new RegExp(`(?<=^\\uFEFF?)${marker}(?=[ \\t]*$)`, 'gm'))].map(({ index }) => index),
  );
  if (starts.length + ends.length === 0) {
    const gap = text === '' ? '' : newline.repeat(text.endsWith('\n') ? 1 : 2);
    return text + gap + block + newline;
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
