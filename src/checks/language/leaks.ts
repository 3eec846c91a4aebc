import { listExemptions } from '../../core/exemptions.ts';
import type { DocumentContext, DocumentProblem, Part } from '../../core/rule.ts';
import { findUnallowed } from './allow.ts';
import { readEntries } from './entries.ts';
import { grade } from './grading.ts';
import { japanese } from './ja/index.ts';
import type { Match } from './match.ts';

/** A match, with the part that its offsets refer to. */
export type PartMatch = Match & { part: Part };

/** A match that is reported. */
export type Leak = PartMatch & DocumentProblem;

/**
 * The one pass over a document's text that the leak rules share. The options apply before grading, so a match that is
 * allowed, or whose rule is off, doesn't turn the matches around it into errors.
 */
export function findLeaks(context: DocumentContext): Leak[] {
  const { levels } = context.settings;
  return context
    .once(readEntries)
    .flatMap((entry) => grade(findUnexcused(context, entry.japanese).filter(({ rule }) => levels[rule] !== 'off')));
}

/** The matches that no allowed word, ignore comment or `lang` attribute excuses. Those that are excused get counted. */
export function findUnexcused(context: DocumentContext, parts: Part[]): PartMatch[] {
  const { settings, suppressed, origin } = context;
  const matches: PartMatch[] = [];
  // A YAML alias puts one string under several paths.
  const seen = new Set<number>();
  for (const part of parts) {
    for (const found of findUnallowed(japanese, part.prose.text, settings.allow, suppressed)) {
      if (part.path && !origin.detached) {
        const { start } = part.prose.locate(found);
        if (seen.has(start)) continue;
        seen.add(start);
      }
      const match = Object.assign(found, { part });
      const [exemption] = listExemptions(context, match.rule, match);
      if (!exemption) matches.push(match);
      // A faint match is usually no finding at all, so nothing was suppressed.
      else if (match.confidence !== 'faint') suppressed[exemption.by]++;
    }
  }
  return matches;
}
