import { covers } from '../../core/exemptions.ts';
import type { Range } from '../../document/types.ts';
import { commonExtent, extent } from './extent.ts';
import { openingOf, ruleOf } from './finding.ts';
import { CHARACTER } from './letters.ts';
import type { Referee } from './overlaps.ts';
import { coverage, type Pair, rangesIn, SIDES, type Side } from './pair.ts';
import type { Edition, Reading } from './reading.ts';
import { haveOwnSubjects } from './subjects.ts';
import { hasOwnCode, isTemplated } from './templates.ts';
import type { Overlap } from './verdict.ts';

/**
 * A translation keeps names, tables and quotations. Only a page that is all but wholly in another was not translated.
 */
const UNTRANSLATED = 0.9;

/** Pages of many titles may have one notice for a body. Left ungrouped, five of them make it boilerplate. */
const MAX_PLACEHOLDER = 250 * CHARACTER;

/**
 * Tells an honest site's repetitions from a generator's, reading articles again only where their metadata leave doubt.
 */
export function refereeOf({ entriesOf, read }: Edition): Referee {
  // Posts are dated and reference pages are not. A post that reuses another with a new product's name is still a fault.
  const arePosts = (pair: Pair): boolean => SIDES.every((side) => entriesOf(pair)[side].metadata.date !== undefined);

  return {
    isSameArticle(pair) {
      const { earlier, later } = entriesOf(pair);
      const isRetitled = earlier.metadata.title !== later.metadata.title;
      if (isRetitled && later.letters.length < MAX_PLACEHOLDER) return false;
      if (arePosts(pair)) return !isRetitled || !haveOwnSubjects(read(pair));
      const readings = read(pair);
      return !haveOwnSubjects(readings) && !SIDES.every((side) => hasOwnCode(pair, readings, side));
    },

    accepts(overlap) {
      const { earlier, later } = entriesOf(overlap);
      const isUntranslated = overlap.inside.some((side) => coverage(overlap, side) >= UNTRANSLATED);
      if (earlier.metadata.language !== later.metadata.language && !isUntranslated) return false;
      if ((overlap.widespread || !arePosts(overlap)) && isTemplated(overlap, read(overlap))) return false;
      return !SIDES.some(
        (side) => entriesOf(overlap)[side].hasIgnoreComments && isMeant(overlap, read(overlap)[side], side),
      );
    },
  };
}

/**
 * Whether ignore comments cover most of what is shared, or one that names the rule covers the place reported. A comment
 * that names no rule may be there for one foreign word, and doesn't excuse the copy around it.
 */
function isMeant(overlap: Overlap, reading: Reading, side: Side): boolean {
  const rule = ruleOf(overlap);
  const { body, exemptions } = reading.document;
  const comments = exemptions.filter(({ by, rules }) => by === 'comment' && (rules?.includes(rule) ?? true));
  const { start } = openingOf(overlap, reading, side);
  if (comments.some((comment) => comment.rules && covers(comment, start, rule))) return true;
  const shared = rangesIn(side, overlap.evidence).map((range): Range => body.locate(reading.inProse(range)));
  return 2 * commonExtent(shared, comments) > extent(shared);
}
