import { decodeHTMLStrict } from 'entities/decode';
import { sliceBody } from '../../core/joined-document.ts';
import type { DocumentContext, DocumentProblem, Part } from '../../core/rule.ts';
import { findUnallowed } from './allow.ts';
import { findDamage, mayBeDamaged } from './broken-text.ts';
import { readEntries } from './entries.ts';
import { findExcuse } from './excuses.ts';
import { readPart } from './formatting.ts';
import { grade } from './grading.ts';
import type { Match } from './match.ts';
import type { Profile } from './profile.ts';

/** Part of a mark of emphasis, of a link or of a tag. */
const MARK = /[*_~[\]<]/;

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
    .flatMap(({ checked }) => checked)
    .flatMap(({ profile, parts }) =>
      grade(findUnexcused(context, profile, parts).filter(({ rule }) => levels[rule] !== 'off')),
    );
}

/** The matches that no allowed word, ignore comment or `lang` attribute excuses. Those that are excused get counted. */
export function findUnexcused(context: DocumentContext, profile: Profile, parts: Part[]): PartMatch[] {
  const matches: PartMatch[] = [];
  // A YAML alias puts one string under several paths.
  const seen = new Set<number>();
  for (const part of parts) {
    for (const match of [...findForeign(context, profile, part), ...findDamaged(context, profile, part)]) {
      if (part.path) {
        const { start } = part.prose.locate(match);
        if (seen.has(start)) continue;
        seen.add(start);
      }
      const excuse = findExcuse(context, profile, match);
      if (!excuse) matches.push(match);
      // A faint match is usually no finding at all, so nothing was suppressed.
      else if (match.confidence !== 'faint') context.suppressed[excuse.by]++;
    }
  }
  return matches;
}

function findForeign(context: DocumentContext, profile: Profile, written: Part): PartMatch[] {
  if (!written.path && !mayBodyMatch(context, profile)) return [];
  const part = readPart(context, written);
  const matches = findUnallowed(context, part.prose.text, (text) => profile.findMatches(text, part.formatting));
  return matches.map((match) => {
    if (match.suggestion !== undefined && part.prose !== written.prose) {
      // To replace the 问**题 of **问**题 would leave half of the emphasis behind.
      const { start, end } = part.prose.locate(match);
      if (MARK.test(context.document.source.slice(start, end))) match.suggestion = undefined;
    }
    return Object.assign(match, { part });
  });
}

/** HTML is always read, since its source doesn't show where a sentence begins. */
function mayBodyMatch({ document, once }: DocumentContext, profile: Profile): boolean {
  return document.format === 'html' || profile.mayMatch(once(decodeBody));
}

/** A body's source, with a letter in place of each reference such as `&#x8FD9;`. */
function decodeBody({ document }: DocumentContext): string {
  const source = sliceBody(document);
  return source.includes('&') ? decodeHTMLStrict(source) : source;
}

/** Damage is looked for with the marks in place, since a zero-width space beside `**` is there to make it work. */
function findDamaged(context: DocumentContext, profile: Profile, part: Part): PartMatch[] {
  if (!part.path && !mayBeDamaged(context.once(decodeBody))) return [];
  const matches = findUnallowed(context, part.prose.text, (text) => findDamage(text, profile.respell));
  return matches.map((match) => Object.assign(match, { part }));
}
