import { outside, union } from '../ranges.ts';
import type { Range } from '../types.ts';
import { codeIn, elementsOf, foreignIn } from './elements.ts';
import { textsInExpression } from './expression.ts';
import { piecesOf } from './html.ts';
import type { Span } from './span.ts';

/** What the spans of a text amount to. Each list is in order. */
export interface Markup {
  /** All that is not prose. */
  hidden: Range[];
  /** The comments outside code. */
  comments: Range[];
  /** What a `lang` attribute marks as another language. */
  foreign: Range[];
}

/** Interprets the spans that a parser found. */
export function readMarkup(text: string, spans: readonly Span[]): Markup {
  const { hidden, comments, tags } = piecesOf(text, spans);

  function hideExcept(whole: Range, texts: readonly Range[]): void {
    let { start } = whole;
    for (const value of texts) {
      hidden.push({ start, end: value.start });
      start = value.end;
    }
    hidden.push({ start, end: whole.end });
  }

  for (const tag of tags) hideExcept(tag, tag.texts);
  for (const comment of comments) {
    const expression = text[comment.start] === '{' && text[comment.start + 1] !== '%';
    hideExcept(comment, expression ? textsInExpression(text, comment) : []);
  }
  const elements = elementsOf(tags);
  const code = union(codeIn(elements));
  return {
    hidden: union(hidden.concat(code)),
    comments: outside(code, comments),
    foreign: foreignIn(elements),
  };
}
