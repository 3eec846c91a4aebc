import { endOfMatch } from '../../../platform/search.ts';
import { SPACE } from './leaves.ts';

/**
 * Every span needs one of these: a mark, a fence of tildes, the indent of code, or ESM. `]` and markers side by side
 * are here so that the limits on marks and nesting see them.
 */
const ACTIVE = /[`$<[\]{\t]|~~~| {4}|port |[-*+.)>] {0,3}(?:>|[-*+] |\d{1,9}[.)] )/g;

/**
 * Where to go on reading from the start of a section: the start of the first section that may hold a span. Most of an
 * article is plain paragraphs, headings and lists, whose structure is of no interest.
 */
export function afterInertSections(text: string, start: number): number {
  const active = endOfMatch(ACTIVE, text, start);
  if (active < 0) return text.length;
  const passed = text.slice(start, active);
  for (let gap = passed.lastIndexOf('\n\n'); gap > 0; gap = passed.lastIndexOf('\n\n', gap - 1)) {
    const next = start + gap + '\n\n'.length;
    // An indented line may belong to a list above the gap.
    if (text.charCodeAt(next) > SPACE) return next;
  }
  return start;
}
