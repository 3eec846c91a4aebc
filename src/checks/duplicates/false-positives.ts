import { covers } from '../../core/exemptions.ts';
import { chooseRule, type Overlap } from './classify.ts';
import { CHARACTER } from './letters.ts';
import { liesMostlyIn, listRanges, measureCoverage, type Pair, SIDES, type Side } from './pair.ts';
import { locateOpening } from './problem.ts';
import { hasOwnCode, haveOwnSubjects, isTemplated } from './templates.ts';
import { locateInSource } from './text.ts';

/** A translation keeps names, tables and quotations, but not this much of its original. */
const UNTRANSLATED = 0.9;

/** Many pages may have one short notice for a body. They are not taken for copies, so the notice is boilerplate. */
const MAX_PLACEHOLDER = 250 * CHARACTER;

/** Whether two texts that read nearly alike are one article. If not, each counts towards the boilerplate. */
export function isSameArticle(pair: Pair): boolean {
  const isRetitled = pair.earlier.metadata.title !== pair.later.metadata.title;
  if (isRetitled && pair.later.letters.length < MAX_PLACEHOLDER) return false;
  if (arePosts(pair)) return !isRetitled || !haveOwnSubjects(pair);
  return !haveOwnSubjects(pair) && !SIDES.every((side) => hasOwnCode(pair, side));
}

/** Whether an overlap is one that honest sites have: a translation, pages from a template, or text marked as meant. */
export function isFalsePositive(overlap: Overlap): boolean {
  const { earlier, later, inside, isWidespread } = overlap;
  const isUntranslated = inside.some((side) => measureCoverage(overlap, side) >= UNTRANSLATED);
  if (earlier.metadata.getLanguage().name !== later.metadata.getLanguage().name && !isUntranslated) return true;
  if ((isWidespread || !arePosts(overlap)) && isTemplated(overlap)) return true;
  return SIDES.some((side) => overlap[side].hasIgnoreComments && isMeant(overlap, side));
}

/** Posts are dated and reference pages are not. A post that reuses another with a new product's name is still a fault. */
function arePosts(pair: Pair): boolean {
  return SIDES.every((side) => pair[side].metadata.date !== undefined);
}

/**
 * Whether ignore comments cover most of what is shared, or one that names the rule covers the place reported. A comment
 * that names no rule may be there for one foreign word, and doesn't excuse the copy around it.
 */
function isMeant(overlap: Overlap, side: Side): boolean {
  const rule = chooseRule(overlap);
  const { exemptions } = overlap[side].open().document;
  const comments = exemptions.filter(({ by, rules }) => by === 'comment' && (rules?.includes(rule) ?? true));
  const { start } = locateOpening(overlap, side);
  if (comments.some((comment) => comment.rules && covers(comment, start, rule))) return true;
  const shared = listRanges(side, overlap.evidence).map((range) => locateInSource(overlap[side], range));
  return liesMostlyIn(shared, comments);
}
