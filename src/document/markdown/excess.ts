import { faultAt } from '../fault.ts';
import { MAX_NESTING, MAX_PARAGRAPH_MARKS, MAX_PARSED_LENGTH, MAX_PARSED_LINES } from '../limits.ts';
import { outside } from '../ranges.ts';
import type { Fault, Range } from '../types.ts';
import { MARK } from './shortcut/inlines.ts';
import type { Outline } from './shortcut/outline.ts';

const TOO_DEEP = `Quotations or lists nest more than ${MAX_NESTING} deep here. Flatten them.`;
const TOO_LONG = `Unusual markup calls for a full parse, and this file has more than ${MAX_PARSED_LINES} lines or ${MAX_PARSED_LENGTH} characters of it. Split the file up.`;
const TOO_DENSE = `This paragraph has more than ${MAX_PARAGRAPH_MARKS} marks such as [, < and {. Split it up, or put it in a code block.`;

/** Why mdast would overflow the stack on these sections of a text, or take minutes over them. */
export function excessIn(sections: readonly Range[], text: string, { tooDeep, runs }: Outline): Fault | undefined {
  if (tooDeep !== undefined) return faultAt(text, tooDeep, TOO_DEEP);
  const [first] = sections;
  if (!first) return undefined;
  const textOf = ({ start, end }: Range): string => text.slice(start, end);
  const parsed = sections.map(textOf).join('');
  if (parsed.length > MAX_PARSED_LENGTH || parsed.split('\n').length > MAX_PARSED_LINES) {
    return faultAt(text, first.start, TOO_LONG);
  }
  const spared = new Set(outside(sections, runs));
  const dense = runs.find((run) => !spared.has(run) && (textOf(run).match(MARK)?.length ?? 0) > MAX_PARAGRAPH_MARKS);
  return dense && faultAt(text, dense.start, TOO_DENSE);
}
