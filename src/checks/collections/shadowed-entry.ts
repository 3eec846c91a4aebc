import type { SiteProblem, SiteRule } from '../../core/rule.ts';
import { type Collection, entryName } from '../../core/site.ts';
import { compareText } from '../../platform/order.ts';

/** Reports entries that share an id, such as `v1.5.md` and `v15.md`. Astro publishes one and says nothing. */
export const shadowedEntry: SiteRule<'shadowed-entry'> = {
  id: 'shadowed-entry',
  level: 'error',
  description: 'An entry that is lost because another has its id',
  depth: 'entries',
  run: ({ site }) => site.collections.flatMap(findShadowed),
};

/** Which entry Astro keeps can change between builds, so the first by name stands for the id. */
function findShadowed({ name, entries }: Collection): SiteProblem[] {
  const owners = new Map<string, string>();
  return entries
    .map((entry) => ({ id: entry.id, file: entryName(entry, name), isFile: entry.file !== undefined }))
    .sort((a, b) => compareText(a.file, b.file))
    .flatMap(({ id, file, isFile }) => {
      const owner = owners.get(id);
      if (owner === undefined) {
        owners.set(id, file);
        return [];
      }
      const clash =
        owner === file ? `Two entries${isFile ? ` in ${file}` : ''} have` : `${owner} and ${file} both have`;
      const message = `${clash} the id "${id}" in the collection "${name}", so only one is published. Give one of them another name, slug or id.`;
      return { file, collection: name, message, subject: id, other: { file: owner, line: 1 } };
    });
}
