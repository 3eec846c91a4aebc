import { MAX_NESTING, MAX_PARAGRAPH_MARKS, MAX_PARSED_LENGTH } from '../limits.ts';
import type { Span } from '../markup/span.ts';
import { outside, union } from '../ranges.ts';
import { endOfLine, lastAtMost } from '../search.ts';
import type { Fault, Range } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { MARK } from './shortcut/inlines.ts';
import { normalLabel } from './shortcut/links.ts';
import type { Outline } from './shortcut/outline.ts';
import { skim } from './shortcut/skim.ts';
import { parseSpans } from './tree.ts';

/** The spans of a text, in order, and what kept it from being read as it should be. */
export interface Reading {
  spans: Span[];
  faults: Fault[];
}

const BRACKETED = /\[((?:[^\\[\]]|\\[\s\S])+)\]/g;

/** What `parseSpans` gives or throws, with only the doubtful sections parsed. Past a limit, the best guess and a fault. */
export function findSpans(text: string, dialect: Dialect): Reading {
  const outline = skim(text, dialect);
  const whole = [{ start: 0, end: text.length }];
  if (outline.certain || outline.tooDeep !== undefined) {
    try {
      return parseWithin(sectionsInDoubt(text, outline), text, dialect, outline);
    } catch {
      // A section of MDX may need the rest to make sense. If it is really broken, the whole is too.
    }
  }
  return parseWithin(whole, text, dialect, outline);
}

function sectionsInDoubt(text: string, { doubts, sections }: Outline): Range[] {
  const indices = doubts.map((offset) => lastAtMost(sections, offset));
  return union(indices.map((index) => ({ start: sections[index] ?? 0, end: sections[index + 1] ?? text.length })));
}

function parseWithin(sections: readonly Range[], text: string, dialect: Dialect, outline: Outline): Reading {
  const fault = excessIn(sections, text, outline);
  if (fault || sections.length === 0) return { spans: outline.spans, faults: fault ? [fault] : [] };
  const parsed = sections.flatMap(({ start, end }) => {
    const section = text.slice(start, end);
    const preamble = section.length < text.length ? definitionsFor(section, outline) : '';
    const shift = start - preamble.length;
    return parseSpans(preamble + section, dialect)
      .filter((span) => span.start >= preamble.length)
      .map((span) => ({ kind: span.kind, start: span.start + shift, end: span.end + shift }));
  });
  const spans = outside(sections, outline.spans).concat(parsed);
  return { spans: spans.sort((a, b) => a.start - b.start), faults: [] };
}

/** Brackets are a link only if their label is defined, which may be anywhere in the text. */
function definitionsFor(section: string, { labels, footnotes }: Outline): string {
  const definitions = new Set<string>();
  for (const [, written = ''] of section.matchAll(BRACKETED)) {
    // The lines of a label in a quotation begin with `>`.
    for (const label of [written, written.replace(/\n[ \t>]*/g, ' ')].map(normalLabel)) {
      if (labels.has(label)) definitions.add(`[ ${label}]: x\n\n`);
      if (label.startsWith('^') && footnotes.has(label.slice(1))) definitions.add(`[${label}]: x\n\n`);
    }
  }
  // The rule ends the last footnote, which would take in an indented section.
  return definitions.size > 0 ? `${[...definitions].join('')}***\n\n` : '';
}

/** Why mdast would overflow the stack on these sections, or take minutes over them. */
function excessIn(sections: readonly Range[], text: string, { tooDeep, runs }: Outline): Fault | undefined {
  const faultAt = (start: number, message: string): Fault => ({
    start,
    end: Math.min(start + 1, endOfLine(text, start)),
    message,
  });
  if (tooDeep !== undefined) {
    return faultAt(tooDeep, `Quotations or lists nest more than ${MAX_NESTING} deep here. Flatten them.`);
  }
  const [first] = sections;
  if (!first) return undefined;
  if (sections.reduce((sum, { start, end }) => sum + end - start, 0) > MAX_PARSED_LENGTH) {
    return faultAt(first.start, `More than ${MAX_PARSED_LENGTH} characters need a full parse. Split the file up.`);
  }
  const spared = new Set(outside(sections, runs));
  const dense = runs.find(
    (run) => !spared.has(run) && (text.slice(run.start, run.end).match(MARK)?.length ?? 0) > MAX_PARAGRAPH_MARKS,
  );
  const message = `This paragraph has more than ${MAX_PARAGRAPH_MARKS} marks such as [, < and \`. Split it up, or put it in a code block.`;
  return dense && faultAt(dense.start, message);
}
