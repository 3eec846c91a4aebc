import { listContent, readContent } from '../../core/content.ts';
import type { SiteContext, SiteProblem } from '../../core/rule.ts';
import { type Content, hasFile } from '../../core/site.ts';
import { isArticle } from '../../document/format.ts';
import type { Document } from '../../document/types.ts';

/** A text that is compared with others. It is read on demand, so that a large site never sits in memory at once. */
export interface Article {
  /** As in a finding. */
  file: string;
  /** Articles are compared within a collection; an unread file counts with its likely one. Absent outside a site. */
  collection?: string;
  /** No loader reads it. */
  unread?: boolean;
  /** Its path below a folder named on the command line. Whoever names `drafts/`, or `v1/` and `v2/`, wants them compared. */
  below?: string;
  read(): Document;
}

/**
 * The articles of a site that any of `rules` is on for: entries, pages and unread files. An unread file counts with the
 * collection that it was probably meant for, or else with the largest.
 */
export function listArticles({ site, settingsFor, getInventory, isAudit }: SiteContext, rules: string[]): Article[] {
  const { imported, read, unreadFiles } = getInventory();
  const [largest] = site.collections.toSorted((a, b) => b.entries.length - a.entries.length);
  const contents: (Content & Pick<Article, 'unread'>)[] = [
    ...listContent(site, imported).filter(({ file }) => read.has(file)),
    ...unreadFiles.map(({ file, collection = largest?.name }) => ({ file, collection, unread: true })),
  ];
  return contents
    .filter((content) => {
      const { file, collection, entries } = content;
      const { levels, ignores } = settingsFor(collection);
      const isOn = isAudit || rules.some((rule) => levels[rule] !== 'off');
      return isOn && (hasFile(content) ? isArticle(file) : entries?.[0]?.stored?.body) && !ignores(file);
    })
    .map((content) => ({ ...content, read: () => readContent(site.root, content) }));
}

/** Two collections may read the same files. A pair of those is still reported once. */
export function keepDistinct(problems: SiteProblem[]): SiteProblem[] {
  return [...new Map(problems.map((each) => [[each.file, each.place?.line, each.other?.file].join(), each])).values()];
}
