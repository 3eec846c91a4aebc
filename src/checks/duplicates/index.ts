import type { SiteContext, SiteProblem, SiteRule } from '../../core/rule.ts';
import { keepDistinct, listArticles } from '../articles/index.ts';
import { compareArticles } from './compare.ts';
import type { Repeat } from './problem.ts';

export { compareArticles } from './compare.ts';
export { type FragmentMatch, findFragment, MAX_FRAGMENT_LENGTH } from './find.ts';

const duplicate: SiteRule<'duplicate'> = {
  id: 'duplicate',
  level: 'warning',
  description: 'The same article twice, or one article contained in another',
  depth: 'articles',
  run: listDuplicates,
};

const reusedPassage: SiteRule<'reused-passage'> = {
  id: 'reused-passage',
  level: 'warning',
  description: 'A long passage that two articles share',
  depth: 'articles',
  run: (context) => selectProblems(context, reusedPassage.id),
};

/** The rules about text that articles share word for word. */
export const DUPLICATE_RULES = [duplicate, reusedPassage];

/** One search serves both rules. */
function searchSite(context: SiteContext): Repeat[] {
  return compareArticles(listArticles(context, [duplicate.id, reusedPassage.id]), context.track).repeats;
}

function selectProblems(context: SiteContext, id: Repeat['rule']): SiteProblem[] {
  return keepDistinct(context.once(searchSite).flatMap(({ rule, ...problem }) => (rule === id ? problem : [])));
}

/** Every `duplicate` of a site, whatever that rule's level. */
export function listDuplicates(context: SiteContext): SiteProblem[] {
  return selectProblems(context, duplicate.id);
}
