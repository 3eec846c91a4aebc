import { decodeHTMLStrict } from 'entities/decode';
import { holdsCode } from '../identifiers.ts';
import { type Edit, rewrite } from '../prose.ts';
import { outside, union } from '../ranges.ts';
import type { Prose, Range } from '../types.ts';
import { findAddresses, findPaths } from './addresses.ts';

/** An HTML, JSX or Markdoc element, from the start of its opening tag to the end of its closing one. */
export interface Element extends Range {
  /** In lower case for HTML, and as written for a component. */
  name: string;
  lang: string | undefined;
  href?: string;
}

/** What a parser found in a text besides its prose. The lists are in no order. */
export interface Markup {
  /** What a reader doesn't read: code, maths, tags, comments, the addresses of links. */
  hidden: Range[];
  /** HTML's comments, MDX's expressions and Markdoc's comments. Any of them may be an ignore comment. */
  comments: Range[];
  /** The elements that are closed. A stray `<code>` or `<span lang="ko">` must not excuse the rest of an article. */
  elements: Element[];
}

const CHARACTER_REFERENCE = /&(?<!\\&)(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

/** What a reader sees of a text: its markup, addresses and paths taken out, and its character references decoded. */
export function findVisibleText(base: Prose, { hidden, elements }: Omit<Markup, 'comments'>): Prose {
  const unmarked = rewrite(base, union(hidden.concat(findCode(elements))));
  const decoded = rewrite(unmarked, decodeReferences(unmarked.text));
  const unlinked = rewrite(decoded, findAddresses(decoded.text));
  return rewrite(unlinked, findPaths(unlinked.text));
}

/** The comments, in order, except those that an element such as `<pre>` shows as an example. */
export function findComments({ comments, elements }: Omit<Markup, 'hidden'>): Range[] {
  return outside(union(findCode(elements)), comments).sort((a, b) => a.start - b.start);
}

function findCode(elements: readonly Element[]): Range[] {
  return elements.filter(({ name }) => holdsCode(name));
}

function decodeReferences(text: string): Edit[] {
  if (!text.includes('&')) return [];
  return Array.from(text.matchAll(CHARACTER_REFERENCE)).flatMap(({ 0: reference, index }) => {
    const decoded = decodeHTMLStrict(reference).replace('\r', '\n');
    return decoded === reference ? [] : { start: index, end: index + reference.length, text: decoded };
  });
}
