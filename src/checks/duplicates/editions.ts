import { groupBy } from '../../platform/order.ts';
import { findEditionFolders } from '../articles/index.ts';
import type { Entry } from './reading.ts';

/**
 * Sorts entries into the sets within which a repetition is a fault: one collection, locale folder and version. Across
 * them it is a fallback or an unchanged page. The entries keep their order.
 */
export function editionsOf(entries: Entry[]): Entry[][] {
  const folders = findEditionFolders(
    entries.map(({ article, metadata, below }) => ({ ...metadata, below, collection: article.collection })),
  );
  const editions = new Map(
    entries.map((entry, at) => [entry, `${entry.article.collection}\0${folders[at]?.toSorted().join('/')}`]),
  );
  const editionOf = (entry: Entry): string => editions.get(entry) as string;
  const read = entries.filter(({ metadata }) => !metadata.unread);
  const published = new Set(read.map(editionOf));
  const usual = usualEditions(read, editionOf);
  // A misplaced file seldom has the site's folders around it, so it joins the edition where its language mostly is.
  const likelyEdition = (entry: Entry): string =>
    published.has(editionOf(entry)) ? editionOf(entry) : (usual.get(audienceOf(entry)) ?? editionOf(entry));
  return [...groupBy(entries, likelyEdition).values()];
}

function usualEditions(entries: Entry[], editionOf: (entry: Entry) => string): Map<string, string> {
  const usual = new Map<string, string>();
  for (const [audience, members] of groupBy(entries, audienceOf)) {
    const [edition] = [...groupBy(members, editionOf)].reduce((a, b) => (b[1].length > a[1].length ? b : a));
    usual.set(audience, edition);
  }
  return usual;
}

function audienceOf({ article, metadata }: Entry): string {
  return `${article.collection}\0${metadata.language}`;
}
