import type { SiteContext, SiteProblem, SiteRule } from '../../core/rule.ts';
import { listArticles, toProblems } from '../articles/index.ts';
import { findSimilar, type SimilarGroup } from './compare.ts';

export type { SimilarGroup, Similarity, SimilarMember, SimilarSettings } from './compare.ts';
export { findSimilar };

const similar: SiteRule<'similar'> = {
  id: 'similar',
  level: 'off',
  description: 'An article that tells the same story as another, in other words',
  depth: 'articles',
  run: async (context) => (await context.once(compareStories)).problems,
};

/** The rule about articles that say the same without sharing their text. */
export const SIMILAR_RULES = [similar];

/** Compares a site's articles. The oldest is kept by default, or a new post could pass and make an old one fail. */
export async function compareStories(
  context: SiteContext,
): Promise<{ problems: SiteProblem[]; groups: SimilarGroup[] }> {
  const articles = listArticles(context, [similar.id]);
  if (articles.length === 0) return { problems: [], groups: [] };
  const { root, cacheDir } = context.site;
  const settings = { keep: 'oldest' as const, ...context.similar, root, cacheDir };
  const { findings, groups } = await findSimilar(articles, settings, context.track);
  return { problems: toProblems(findings, articles), groups };
}
