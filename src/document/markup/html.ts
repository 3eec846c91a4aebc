import { endOfMatch, matchAt } from '../../platform/search.ts';
import type { Range } from '../types.ts';
import type { Tag } from './elements.ts';
import type { Span } from './span.ts';
import { readTag } from './tag.ts';

/** A text's spans, with their raw HTML taken apart. */
export interface Pieces {
  hidden: Range[];
  comments: Range[];
  tags: Tag[];
}

/** The start of a comment, a declaration, or a whole tag. No part runs past a `<`, except a quoted value. */
const HTML_TOKEN =
  /<(?:!--|[!?][^<>]*>|\/?[a-z][^\s<>/]*(?![^\s<>/])(?:[^<>=]|=\s*(?:"[^"]*"|'[^']*'|(?![\s"'])))*>)/gi;

/** What ends each stretch in which a browser sees no tags. */
const RAW_TEXT_ENDS = new Map([
  ['!--', /-->/g],
  ['script', /<\/script\s*>/gi],
  ['style', /<\/style\s*>/gi],
]);

/** Sorts spans, which are in order, into hidden stretches, comments and tags. */
export function piecesOf(text: string, spans: readonly Span[]): Pieces {
  const pieces: Pieces = { hidden: [], comments: [], tags: [] };
  /** Searching again for an end that is missing would take quadratic time. */
  const unclosed = new Set<string>();
  /** A comment or script goes on past the blank line that ends Markdown's block of HTML. */
  let resume = 0;

  function endOfRawText(name: string, from: number): number {
    const closer = RAW_TEXT_ENDS.get(name);
    const end = closer && !unclosed.has(name) ? endOfMatch(closer, text, from) : -1;
    if (closer && end < 0) unclosed.add(name);
    return end;
  }

  function readToken(start: number, end: number): number {
    if (text.startsWith('<!--', start)) {
      const commentEnd = endOfRawText('!--', start + '<!'.length);
      if (commentEnd >= 0) pieces.comments.push({ start, end: commentEnd });
      return Math.max(end, commentEnd);
    }
    const tag = /[!?]/.test(text.charAt(start + 1)) ? undefined : readTag(text, { start, end }, true);
    const rawEnd = tag?.role === 'opening' ? endOfRawText(tag.name, end) : -1;
    if (tag && rawEnd < 0) pieces.tags.push(tag);
    else pieces.hidden.push({ start, end: Math.max(end, rawEnd) });
    return Math.max(end, rawEnd);
  }

  function readHtml({ start, end }: Range): void {
    const html = text.slice(start, end);
    const next = (): RegExpExecArray | null => matchAt(HTML_TOKEN, html, Math.max(0, resume - start));
    for (let token = next(); token; token = next()) {
      resume = readToken(start + token.index, start + token.index + token[0].length);
    }
  }

  for (const span of spans) {
    if (span.end <= resume) continue;
    if (span.kind === 'hidden') pieces.hidden.push(span);
    else if (span.kind === 'comment') pieces.comments.push(span);
    else if (span.kind === 'tag') pieces.tags.push(readTag(text, span, false));
    else readHtml(span);
  }
  return pieces;
}
