import { matchAt } from '../../platform/search.ts';
import type { Edit } from '../prose.ts';

/** Gives the text of a named reference such as `&eacute;`, if there is one of that name. */
export type Entities = (reference: string) => string | undefined;

const REFERENCE = /&(?<!\\&)(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z][a-z\d]{1,31}));/gi;

/** Nearly every named reference that people write. These spare most runs the loading of HTML's two thousand. */
const COMMON = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: '\u00A0',
    ensp: '\u2002',
    emsp: '\u2003',
    copy: '©',
    reg: '®',
    trade: '™',
    yen: '¥',
    times: '×',
    middot: '·',
    hellip: '…',
    ndash: '–',
    mdash: '—',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
    larr: '←',
    rarr: '→',
  }),
);

/** The character references in a text, in order, each with what it stands for. */
export function referencesIn(text: string, entities?: Entities): Edit[] {
  const edits: Edit[] = [];
  let end = 0;
  for (let match = matchAt(REFERENCE, text, 0); match; match = matchAt(REFERENCE, text, end)) {
    const [reference, decimal, hexadecimal, name] = match;
    const decoded = name
      ? (COMMON.get(name) ?? entities?.(reference))
      : characterOf(Number(decimal ?? `0x${hexadecimal}`));
    end = match.index + reference.length;
    if (decoded !== undefined) edits.push({ start: match.index, end, text: decoded });
  }
  return edits;
}

/** A browser shows U+FFFD for a number that is no character. */
function characterOf(code: number): string {
  const valid = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return valid ? String.fromCodePoint(code).replace('\r', '\n') : '\uFFFD';
}
