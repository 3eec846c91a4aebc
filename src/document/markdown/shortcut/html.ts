import { endOfMatch } from '../../../platform/search.ts';

const BLANK = String.raw`[ \t\n]`;
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^ \t\n"'=<>\x60/]+)`;
const ATTRIBUTE = String.raw`[a-z_:][\w.:-]*(?:${BLANK}*=${BLANK}*${VALUE})?`;
const TAG = String.raw`<(?:[a-z][a-z\d-]*(?:${BLANK}+${ATTRIBUTE})*${BLANK}*\/?|\/[a-z][a-z\d-]*${BLANK}*)>`;

/** A tag or a comment, as Markdown knows them inside a paragraph. */
export const INLINE_HTML = new RegExp(String.raw`${TAG}|<!(?=--)[\s\S]*?-->`, 'iy');

/** What may be HTML although `INLINE_HTML` doesn't match: a declaration, an instruction, a tag with odd values. */
export const UNUSUAL_HTML = /<(?:[!?]|[a-z][a-z\d-]*[ \t\n][^<>=]*=)/iy;

const BLOCK_NAMES =
  'address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|' +
  'fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|' +
  'menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|' +
  'track|ul';

const RAW_START = /^<(?:pre|script|style|textarea)(?:[ \t>]|$)/i;
const RAW_END = /<\/(?:pre|script|style|textarea)>/i;
const COMMENT_END = /-->/;
const BLOCK_START = new RegExp(String.raw`^<\/?(?:${BLOCK_NAMES})(?:[ \t]|\/?>|$)`, 'i');
const LONE_TAG = new RegExp(String.raw`^${TAG}[ \t]*$`, 'i');

/** How a block of HTML behaves. Without a `closer` it ends at a blank line. */
export interface HtmlBlock {
  closer?: RegExp;
  /** Whether it may cut a paragraph short. */
  interrupts: boolean;
}

/** The block of HTML that a line begins, by CommonMark's start conditions. */
export function htmlBlockOf(line: string): HtmlBlock | 'doubtful' | undefined {
  if (RAW_START.test(line)) return { closer: RAW_END, interrupts: true };
  if (line.startsWith('<!--')) return { closer: COMMENT_END, interrupts: true };
  if (BLOCK_START.test(line)) return { interrupts: true };
  if (LONE_TAG.test(line)) return { interrupts: false };
  if (endOfMatch(INLINE_HTML, line, 0) >= 0 || endOfMatch(UNUSUAL_HTML, line, 0) < 0) return undefined;
  return /^<[!?]|>[ \t]*$/.test(line) ? 'doubtful' : undefined;
}
