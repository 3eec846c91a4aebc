import type { SiteContext, SiteProblem, SiteRule } from '../../core/rule.ts';
import { keepDistinct, listArticles } from '../articles/index.ts';
import { compareArticles } from './compare.ts';
import type { Repeat } from './problem.ts';
import { findDuplicatesQuickly } from './quick-search.ts';

export { compareArticles } from './compare.ts';
export { type FragmentMatch, findFragment, MAX_FRAGMENT_LENGTH } from './find.ts';

const duplicate: SiteRule<'duplicate'> = {
  id: 'duplicate',
  level: 'warning',
  description: 'The same article or title twice, or one article contained in another',
  depth: 'articles',
  run: listDuplicates,
};

const reusedPassage: SiteRule<'reused-passage'> = {
  id: 'reused-passage',
  level: 'off',
  description: 'A long passage that two articles share',
  depth: 'articles',
  run: (context) => selectProblems(context, reusedPassage.id),
};

/** The rules about text that articles share word for word. */
export const DUPLICATE_RULES = [duplicate, reusedPassage];

/** One search serves both rules. Passages are too short for samples to find, so that rule has every article read. */
async function searchSite(context: SiteContext): Promise<Repeat[]> {
  const { site, settingsFor, named, track } = context;
  const articles = listArticles(context, [duplicate.id, reusedPassage.id]);
  if (articles.length === 0) return [];
  const needsPassages = articles.some(({ collection }) => settingsFor(collection).levels[reusedPassage.id] !== 'off');
  if (needsPassages) return (await compareArticles(articles, track)).repeats;
  return findDuplicatesQuickly(articles, { cacheDir: site.cacheDir, named, track });
}

async function selectProblems(context: SiteContext, id: Repeat['rule']): Promise<SiteProblem[]> {
  const repeats = await context.once(searchSite);
  return keepDistinct(repeats.flatMap(({ rule, ...problem }) => (rule === id ? problem : [])));
}

/** Every `duplicate` of a site, whatever that rule's level. */
export function listDuplicates(context: SiteContext): Promise<SiteProblem[]> {
  return selectProblems(context, duplicate.id);
}
