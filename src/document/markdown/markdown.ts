import type { Span } from '../markup/span.ts';
import { outside } from '../ranges.ts';
import type { Fault } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { maskPlugins } from './plugins.ts';
import { parseSpans } from './tree.ts';

/** The spans of a body, in order, and what kept it from being read as it should be. */
export function readMarkdown(text: string, dialect: Dialect): { spans: Span[]; faults: Fault[] } {
  const { masked, spans: added } = maskPlugins(text, dialect);
  let spans: Span[];
  const faults: Fault[] = [];
  try {
    spans = parseSpans(masked, dialect);
  } catch (error) {
    faults.push({ start: 0, end: 0, message: String(error) });
    spans = parseSpans(masked, 'markdown');
  }
  return { spans: spans.concat(outside(spans, added)).sort((a, b) => a.start - b.start), faults };
}
