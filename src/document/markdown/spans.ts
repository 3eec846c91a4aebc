import { lastAtMost } from '../../platform/search.ts';
import type { Span } from '../markup/span.ts';
import { outside } from '../ranges.ts';
import type { Fault, Range } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { excessIn } from './excess.ts';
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
  if (outline.certain) {
    try {
      return parseWithin(sectionsInDoubt(text, outline), text, dialect, outline);
    } catch {
      // A section of MDX may need the rest to make sense. If it is really broken, the whole is too.
    }
  }
  return parseWithin([{ start: 0, end: text.length }], text, dialect, outline);
}

function sectionsInDoubt(text: string, { doubts, sections }: Outline): Range[] {
  const indices = [...new Set(doubts.map((offset) => lastAtMost(sections, offset)))].sort((a, b) => a - b);
  return indices.map((index) => ({ start: sections[index] ?? 0, end: sections[index + 1] ?? text.length }));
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
