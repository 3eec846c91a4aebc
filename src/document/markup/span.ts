import type { Range } from '../types.ts';

/**
 * A stretch of a text that is not plain prose. Finding spans is the parsers' whole job: what they mean is decided once,
 * in `markup.ts`.
 *
 * - `hidden`: code, maths, a link's destination, a label, ESM.
 * - `html`: raw HTML, which may hold tags, comments and text.
 * - `tag`: one JSX or Markdoc tag.
 * - `comment`: an MDX expression or a Markdoc comment, which may be an ignore comment.
 */
export interface Span extends Range {
  kind: 'hidden' | 'html' | 'tag' | 'comment';
}

/** Hides a link's tail or a definition, except for the title between its quotes. */
export function hideAround(start: number, end: number, quotedTitle?: Range): Span[] {
  if (!quotedTitle) return [{ kind: 'hidden', start, end }];
  return [
    { kind: 'hidden', start, end: quotedTitle.start + 1 },
    { kind: 'hidden', start: quotedTitle.end - 1, end },
  ];
}

/** A definition that leads nowhere, as in `[//]: # (remark)`, is how Markdown writes a comment. */
const LEADS_NOWHERE = /\]:\s*(?:#|<>)\s+$/;

/** Hides a definition. Its title stays, unless the definition is a comment. */
export function hideDefinition(text: string, start: number, end: number, quotedTitle?: Range): Span[] {
  const comment = quotedTitle && LEADS_NOWHERE.test(text.slice(start, quotedTitle.start));
  return hideAround(start, end, comment ? undefined : quotedTitle);
}
