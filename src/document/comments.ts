import { endOfMatch, lastAtMost } from '../platform/search.ts';
import type { Exemption, Fault, Range } from './types.ts';

/** What every ignore comment begins with. */
export const IGNORE = 'content-gate-ignore';

/** The comment's opener, the scope, and any rule ids. What follows those is the author's reason. */
const INSTRUCTION = new RegExp(
  String.raw`^[\s<!{%/*#-]*(?:comment\s*%\}\s*)?${IGNORE}-(next-line|line|start|end)(?!-?\w)` +
    String.raw`((?:[\s,]+[a-z]+(?:-[a-z]+)*)*)`,
);

/** Formatters put a blank line after a comment, so the next line is the next that holds something. */
const BLANK_LINES = /[\s>]*/y;

/** What the ignore comments among a text's comments exempt, as ranges of that text. */
export function readComments(text: string, comments: readonly Range[]): { exemptions: Exemption[]; faults: Fault[] } {
  const exemptions: Exemption[] = [];
  const open: Exemption[] = [];
  let lineStarts: number[] | undefined;

  function findLine(offset: number): Range {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const line = lastAtMost(lineStarts, offset);
    return { start: lineStarts[line] ?? 0, end: (lineStarts[line + 1] ?? text.length + 1) - 1 };
  }

  for (const { start, end } of comments) {
    const [, scope, ids] = INSTRUCTION.exec(text.slice(start, end)) ?? [];
    if (!scope) continue;
    const rules = ids?.match(/[a-z-]+/g);
    const reason = rules ? { by: 'comment' as const, rules } : { by: 'comment' as const };
    if (scope === 'start') {
      open.push({ start, end, ...reason });
    } else if (scope === 'end') {
      const region = open.pop();
      if (region) exemptions.push({ ...region, end });
    } else if (scope === 'line') {
      exemptions.push({ start: findLine(start).start, end: findLine(end).end, ...reason });
    } else {
      exemptions.push({ ...findLine(endOfMatch(BLANK_LINES, text, findLine(end).end)), ...reason });
    }
  }

  const message = `This ${IGNORE}-start is never closed, so it ignores nothing. Add ${IGNORE}-end after the passage.`;
  return { exemptions, faults: open.map(({ start, end }) => ({ start, end, message })) };
}
