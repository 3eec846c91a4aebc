import { endOfMatch, matchAt } from '../../../platform/search.ts';
import { hideAround, hideDefinition, type Span } from '../../markup/span.ts';

const URL_PART = String.raw`[^\0- \x7F()\\]*`;
const BARE_URL = String.raw`(?!<)${URL_PART}(?:(?:\\[!-~]|\(${URL_PART}\))${URL_PART})*`;
const DESTINATION = String.raw`(?:<[^<>\\\n]*>|(?=[^ \t\n])${BARE_URL})`;
const TITLE = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const LABEL_TEXT = String.raw`(?:[^\\[\]]|\\[\s\S])`;

/** CommonMark's limit. */
export const MAX_LABEL_LENGTH = 999;

/** A label in its brackets. */
export const LABEL = new RegExp(String.raw`\[(${LABEL_TEXT}{0,${MAX_LABEL_LENGTH}})\]`, 'y');

/** `<https://…>` or `<name@host>`. */
export const AUTOLINK =
  /<(?:[a-z][a-z\d+.-]{1,31}:[^\0- \x7F<>]*|[\w#-'*+./=?^\x60{-~-]+@[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?)*)>/iy;

const RESOURCE = new RegExp(String.raw`(\([ \t]*${DESTINATION})(?:([ \t]+)(${TITLE}))?[ \t]*\)`, 'y');
/** A title on the next line would belong to the definition too. */
const DEFINITION = new RegExp(
  String.raw`(:[ \t]*${DESTINATION})(?:([ \t]+)(${TITLE}))?(?=[ \t]*(?:$|\n(?![ \t]*["'(])))`,
  'y',
);
/** Two words, of which the second is no title, are a remark that happens to follow a bracket. */
const REMARK = /[(:][ \t]*[^ \t\n<()][^ \t\n()]*[ \t]+[^ \t\n"'()]/y;

/** What follows a label: its spans, the last of which ends where it ends; none if it is only text; or unknown. */
export type Tail = Span[] | 'doubtful';

/** Reads the `(url "title")` of a link. */
export function resourceAt(text: string, start: number): Tail {
  return tailAt(RESOURCE, text, start, start);
}

/** Reads the `: url "title"` of a definition, and hides its label with it. */
export function definitionAt(text: string, labelStart: number, start: number): Tail {
  return tailAt(DEFINITION, text, labelStart, start);
}

function tailAt(pattern: RegExp, text: string, hideFrom: number, start: number): Tail {
  const match = matchAt(pattern, text, start);
  if (!match) return endOfMatch(REMARK, text, start) < 0 ? 'doubtful' : [];
  const end = start + match[0].length;
  if (!match[3]) return hideAround(hideFrom, end);
  const titleStart = start + `${match[1]}${match[2]}`.length;
  const title = { start: titleStart, end: titleStart + match[3].length };
  return pattern === DEFINITION ? hideDefinition(text, hideFrom, end, title) : hideAround(hideFrom, end, title);
}

/** Labels match whatever their case and spacing. */
export function normalLabel(label: string): string {
  return label
    .replace(/[ \t\n]+/g, ' ')
    .replace(/^ | $/g, '')
    .toLowerCase()
    .toUpperCase();
}
