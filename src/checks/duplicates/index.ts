import type { Finding } from '../../core/finding.ts';
import type { SiteContext, SiteProblem, SiteRule } from '../../core/rule.ts';
import { type Article, listArticles, toProblems } from '../articles/index.ts';
import { findDuplicates } from './compare.ts';

export { compareArticles } from './compare.ts';
export { type FragmentMatch, findFragment, MAX_FRAGMENT_LENGTH } from './find.ts';

const duplicate: SiteRule<'duplicate'> = {
  id: 'duplicate',
  level: 'warning',
  description: 'The same article twice, or one article contained in another',
  depth: 'articles',
  run: (context) => selectProblems(context, duplicate.id),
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
function searchSite(context: SiteContext): { articles: Article[]; findings: Finding[] } {
  const articles = listArticles(context, [duplicate.id, reusedPassage.id]);
  const progress = context.track('Comparing', articles.length);
  const findings = findDuplicates(articles, () => progress.tick());
  progress.stop();
  return { articles, findings };
}

function selectProblems(context: SiteContext, id: string): SiteProblem[] {
  const { articles, findings } = context.once(searchSite);
  const own = findings.filter(({ rule }) => rule === id);
  return toProblems(own, articles);
}

/** Every `duplicate` of a site, whatever that rule's level. */
export function listDuplicates(context: SiteContext): SiteProblem[] {
  return selectProblems(context, duplicate.id);
}
