import { readComments } from './comments.ts';
import type { Dialect } from './markdown/dialect.ts';
import { readMarkdown } from './markdown/markdown.ts';
import { htmlEntities } from './markup/entities.ts';
import { readMarkup } from './markup/markup.ts';
import type { Span } from './markup/span.ts';
import { visibleText } from './markup/visible.ts';
import { located } from './prose.ts';
import type { Document, Exemption, Prose } from './types.ts';

/** Reads the part of a source that follows its front matter. */
export function readBody(base: Prose, format: Dialect | 'html'): Pick<Document, 'body' | 'exemptions' | 'faults'> {
  const { text } = base;
  const { spans, faults } =
    format === 'html'
      ? { spans: [{ kind: 'html', start: 0, end: text.length } satisfies Span], faults: [] }
      : readMarkdown(text, format);
  const { hidden, comments, foreign } = readMarkup(text, spans);
  const ignored = readComments(text, comments);
  const marked = foreign.map((range): Exemption => ({ ...range, by: 'lang' }));
  return {
    body: visibleText(base, hidden, htmlEntities),
    exemptions: located(base, [...ignored.exemptions, ...marked]),
    faults: located(base, [...faults, ...ignored.faults]),
  };
}
