import { readDocument } from '../document/document.ts';
import type { Document, Range } from '../document/types.ts';
import { groupBy } from '../platform/order.ts';
import { bisect } from '../platform/search.ts';
import { type Fact, listFacts } from './facts.ts';
import type { FindReferrer } from './references.ts';

/** A range of a source, and the text to put in its place. */
export interface Edit extends Range {
  replacement: string;
}

/** A document with some edits made, and where each replacement lies in it. */
export interface Edited {
  document: Document;
  ranges: Range[];
}

const BLANKS = ' \t\r\n';

/** Makes edits, which are in order and don't overlap. */
export function applyEdits({ source, format }: Document, edits: Edit[]): Edited {
  let text = '';
  let copied = 0;
  const ranges = edits.map(({ start, end, replacement }) => {
    text += source.slice(copied, start) + replacement;
    copied = end;
    return { start: text.length - replacement.length, end: text.length };
  });
  return { document: readDocument(text + source.slice(copied), format), ranges };
}

/**
 * Compares the facts of a document before and after some edits. It gives nothing if they are the same, and otherwise
 * a reason for each edit that touches a fact which is lost or new.
 */
export function explainChanges(
  before: Edited,
  after: Edited,
  mayChange: Fact['kind'][],
  findReferrer: FindReferrer,
): string[] | undefined {
  const [old, now] = [placeFacts(before), placeFacts(after)];
  const listExtra = (these: typeof old, those: typeof old): Fact[] =>
    [...these.facts].flatMap(([key, same]) => same.slice(those.facts.get(key)?.length ?? 0));
  const changed = [...listExtra(old, now), ...listExtra(now, old).filter(({ name }) => !name)];

  let reasons: string[] | undefined;
  for (const { start, end, kind, name } of changed) {
    const referrer = name && findReferrer(name);
    if (mayChange.includes(kind) || (name && !referrer)) continue;
    reasons ??= [];
    const first = bisect(old.places.length, (index) => (old.places[index] as number) < start);
    for (let index = first; (old.places[index] as number) <= end; index++) {
      reasons[index] ??= referrer ? `${referrer} refers to this text` : `it would change ${kind}`;
    }
  }
  return reasons;
}

/** Places facts and edits by how many characters come before them. Blanks and the edits' own don't count, so no edit moves a place. */
function placeFacts({ document, ranges }: Edited): { facts: Map<string, Fact[]>; places: number[] } {
  const { source } = document;
  const counts = new Uint32Array(source.length + 1).fill(1);
  for (const { start, end } of ranges) counts.fill(0, start + 1, end + 1);
  const place = (offset: number): number => counts[offset] as number;
  for (let at = 0; at < source.length; at++) {
    counts[at + 1] = place(at) + (BLANKS.includes(source.charAt(at)) ? 0 : place(at + 1));
  }
  const facts = listFacts(document).map((fact) => ({ ...fact, start: place(fact.start), end: place(fact.end) }));
  return {
    facts: groupBy(facts, ({ start, end, kind, value }) => `${start} ${end} ${kind} ${value}`),
    places: ranges.map(({ start }) => place(start)),
  };
}
