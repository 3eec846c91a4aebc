import { existsSync } from 'node:fs';
import path from 'node:path';
import type { SchemaIssue } from '../../core/site.ts';
import type { Document } from '../../document/types.ts';

/** In prose, where code is hidden, an image's description is followed by the one character that stands for its address. */
const IMAGE = /!\[[^\]\n]*\]\uFFFC/g;
const ADDRESS = /^\(\s*(?:<([^>\n]*)>|([^\s)]+))/;

/** Whether an address is relative and leads nowhere from `file`, an absolute path. Any other may be an alias or a URL. */
export function isMissingImage(address: string, file: string): boolean {
  if (!/^\.\.?\//.test(address)) return false;
  const spellings = [
    address,
    address.replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString()),
  ];
  return !spellings.some((each) => existsSync(path.resolve(path.dirname(file), each.replace(/[?#].*/, ''))));
}

/** The images in a body that a build would not find if the document were at `file`. */
export function missingImages({ source, body }: Document, file: string): SchemaIssue[] {
  return [...body.text.matchAll(IMAGE)].flatMap(({ 0: image, index }) => {
    const { start, end } = body.locate({ start: index + image.length - 1, end: index + image.length });
    const [, bracketed, address = bracketed] = ADDRESS.exec(source.slice(start, end)) ?? [];
    // The address's own brackets are beyond this pattern, and better passed than misread.
    if (!address || address.includes('(') || !isMissingImage(address, file)) return [];
    return { path: [], missing: false, message: `there is no image at ${address}` };
  });
}
