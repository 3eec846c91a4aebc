import { faultAt } from '../fault.ts';
import { findOffset } from '../position.ts';
import { outside } from '../ranges.ts';
import type { Fault } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { withoutStrayFences } from './maths.ts';
import { maskPlugins } from './plugins.ts';
import { findSpans, type Reading } from './spans.ts';
import { parseSpans } from './tree.ts';

/** What the MDX parser throws. `place` is a point, or a node's position. */
interface MdxError extends Error {
  place?: { offset?: number; start?: { offset?: number } };
}

/** Finds the spans of a body. */
export function readMarkdown(text: string, dialect: Dialect): Reading {
  const plugins = maskPlugins(text, dialect);
  const reading = readPastStrayFences(plugins.masked, dialect);
  if (plugins.spans.length === 0) return reading;
  const opaque = reading.spans.filter(({ kind }) => kind !== 'html');
  const spans = reading.spans.concat(outside(opaque, plugins.spans));
  return { spans: spans.sort((a, b) => a.start - b.start), faults: reading.faults };
}

function readPastStrayFences(text: string, dialect: Dialect): Reading {
  const read = (source: string): Reading => (dialect === 'mdx' ? readMdx(source) : findSpans(source, dialect));
  const reading = read(text);
  const masked = withoutStrayFences(text, reading.spans);
  if (masked === text) return reading;
  const second = read(masked);
  // MDX that parses only with the block as maths is not known to be broken.
  return second.faults.length > reading.faults.length ? reading : second;
}

function readMdx(text: string): Reading {
  try {
    return findSpans(text, 'mdx');
  } catch (error) {
    // Running out of stack says nothing about the syntax.
    if (error instanceof RangeError) throw error;
    return (
      readWithOtherDollars(text) ?? {
        spans: findSpans(text, 'markdown').spans,
        faults: [faultOf(error as MdxError, text)],
      }
    );
  }
}

/** A site takes every pair of dollars for maths, or none. MDX that parses either way is not known to be broken. */
function readWithOtherDollars(text: string): Reading | undefined {
  if (!text.includes('$')) return undefined;
  for (const dollars of ['maths', 'text'] as const) {
    try {
      return { spans: parseSpans(text, 'mdx', dollars), faults: [] };
    } catch {
      // The first error is the one to report.
    }
  }
  return undefined;
}

function faultOf({ message: reason, place }: MdxError, text: string): Fault {
  const start = place?.start?.offset ?? place?.offset ?? offsetNamedIn(reason, text);
  // The parser counts its lines from the end of the front matter.
  const problem = reason.replace(/ \(\d+:\d+-\d+:\d+\)/g, '');
  const message = `This is not valid MDX: ${problem}. Correct it; a literal { or < is written \\{ or \\<.`;
  return faultAt(text, start, message);
}

/** The error for an element that is never closed gives its place only in words. */
function offsetNamedIn(reason: string, text: string): number {
  const [, line = 1, column = 1] = /\((\d+):(\d+)-/.exec(reason) ?? [];
  return findOffset(text, { line: Number(line), column: Number(column) });
}
