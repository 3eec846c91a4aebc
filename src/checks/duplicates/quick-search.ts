import path from 'node:path';
import type { SiteContext } from '../../core/rule.ts';
import type { Document } from '../../document/types.ts';
import { digest } from '../../platform/cache.ts';
import { ItemCache } from '../../platform/item-cache.ts';
import { once } from '../../platform/lazy.ts';
import {
  type Declarations,
  groupByEdition,
  isTooShort,
  type Outline,
  oldestFirst,
  readDeclarations,
  readMetadata,
  type SiteArticle,
} from '../articles/index.ts';
import type { Language } from '../language/index.ts';
import { findSharedText } from './compare.ts';
import type { Repeat } from './problem.ts';
import { groupSuspects, takeSamples } from './samples.ts';
import { makeTextReader } from './text.ts';
import { describeTitles, pairByTitle } from './titles.ts';

/** Where a search keeps its caches, and what it is asked about. */
export interface SearchScope extends Pick<SiteContext, 'named' | 'track'> {
  cacheDir: string;
}

/** What the cache keeps of an article. None of it needs the body to be parsed. */
interface Summary {
  declarations: Declarations;
  isStub: boolean;
  samples: Int32Array;
}

/** An article that was summarised, in this run or an earlier one. */
interface Summarised {
  article: SiteArticle;
  version: string | undefined;
  metadata: Outline;
  samples: Int32Array;
}

/**
 * Finds a site's duplicates, but not its reused passages. It reads only the articles that changed since the last run,
 * and those whose samples overlap with theirs. With `check <files…>` it answers for those files alone.
 */
export function findDuplicatesQuickly(articles: SiteArticle[], { cacheDir, named, track }: SearchScope): Repeat[] {
  const summaries = new ItemCache<Summary>(path.join(cacheDir, 'summaries.bin'));
  const languages = new ItemCache<Language>(path.join(cacheDir, 'languages.bin'));
  const suspects = new ItemCache<number[][]>(path.join(cacheDir, 'suspects.bin'));
  const results = new ItemCache<Repeat[]>(path.join(cacheDir, 'duplicates.bin'));

  const progress = track('Comparing', articles.length);
  const published = articles.flatMap<Summarised>((article) => {
    progress.tick();
    const { id, file, collection, unread = false } = article;
    const version = article.findVersion();
    const { samples, declarations, isStub } = summaries.get(id, version, () => summarise(file, article.read()));
    const getLanguage = once(() =>
      languages.get(id, version, () => readMetadata(article, article.read()).getLanguage()),
    );
    const metadata = { ...declarations, file, collection, unread, isStub, getLanguage };
    return metadata.draft ? [] : { article, version, metadata, samples };
  });

  const editions = groupByEdition(published.sort((a, b) => oldestFirst(a.metadata, b.metadata)));
  const files = new Set(named.map(({ file }) => file));
  const repeats = editions.flatMap((edition) => {
    const groups = recall(suspects, 'samples', edition, () => groupSuspects(edition.map(({ samples }) => samples)));
    return searchEdition(edition, groups, files, results);
  });
  progress.stop();

  for (const cache of [summaries, languages, suspects]) cache.save();
  // The results for a few files would take the place of those for the whole site.
  if (named.length === 0) results.save();
  return repeats;
}

function summarise(file: string, document: Document): Summary {
  const isStub = isTooShort(document);
  const samples = takeSamples(isStub ? '' : document.source.slice(document.bodyStart));
  return { declarations: readDeclarations(file, document.data), isStub, samples };
}

/** What is found among some articles depends on those articles alone, so it holds until one of them changes. */
function recall<Value>(cache: ItemCache<Value>, kind: string, members: Summarised[], work: () => Value): Value {
  const names = members.map(({ article }) => [article.id, article.collection, article.unread]);
  const versions = members.map(({ version }) => version);
  const version = versions.includes(undefined) ? undefined : digest(versions.join());
  return cache.get(digest(kind + JSON.stringify(names)), version, work);
}

/** Looks closely at each of `groups`, and at the articles whose titles match: all of them, or those that involve `files`. */
function searchEdition(
  edition: Summarised[],
  groups: number[][],
  files: Set<string>,
  results: ItemCache<Repeat[]>,
): Repeat[] {
  function compare(kind: string, members: Summarised[], work: () => Repeat[]): Repeat[] {
    const isAsked = files.size === 0 || members.some(({ article }) => files.has(article.file));
    return isAsked ? recall(results, kind, members, work) : [];
  }

  const shared = groups
    .map((group) => group.map((index) => edition[index] as Summarised))
    .flatMap((members) =>
      compare('text', members, () => findSharedText(members.map(({ article }) => article).map(makeTextReader()))),
    )
    .filter(({ rule }) => rule === 'duplicate');
  return [
    ...shared,
    ...pairByTitle(edition, shared).flatMap((pair) => compare('title', pair, () => describeTitles(pair))),
  ];
}
