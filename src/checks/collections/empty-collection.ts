import type { SiteRule } from '../../core/rule.ts';

/** Reports a collection that loaded nothing, which is usually a wrong base or pattern. */
export const emptyCollection: SiteRule<'empty-collection'> = {
  id: 'empty-collection',
  level: 'warning',
  description: 'A collection with no entries',
  depth: 'entries',
  run: ({ site }) =>
    site.collections
      .filter(({ entries, rejections, losses }) => entries.length + rejections.length + losses.length === 0)
      .map(({ name, bases }) => {
        const where = bases.map(({ folder, patterns }) => ` It looks for ${patterns.join(', ')} in ${folder || '.'}.`);
        const message = `The collection "${name}" has no entries.${where.join('')} Check its loader, or remove it.`;
        return { file: site.configFile ?? bases[0]?.folder ?? name, collection: name, message, subject: name };
      }),
};
