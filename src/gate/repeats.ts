import { isArticle } from '../document/format.ts';
import type { Article } from './article.ts';
import { findDuplicates } from './duplicates.ts';
import type { Finding } from './finding.ts';
import type { Gate } from './gate.ts';
import { applyLevels } from './policy.ts';
import { readPublished } from './published.ts';
import type { Tracker } from './report.ts';
import { findSimilar, type Similarity } from './similar.ts';
import type { Site } from './site.ts';
import type { Survey } from './survey.ts';

/** Runs the rules that compare articles, on the collections that have them on. */
export async function findRepeats(gate: Gate, site: Site, survey: Survey, track: Tracker): Promise<Finding[]> {
  const articles = articlesOf(gate, site, survey);
  const levelsOf = ({ collection }: Article) => gate.policies(collection).levels;
  const forCopies = articles.filter(
    (each) => levelsOf(each).duplicate !== 'off' || levelsOf(each)['reused-passage'] !== 'off',
  );
  const forStories = articles.filter((each) => levelsOf(each).similar !== 'off');
  const stories = forStories.length > 0 ? (await compareStories(gate, site, forStories, track)).findings : [];
  return atTheirLevels(gate, articles, [...compareCopies(forCopies, track), ...stories]);
}

/** Gives each finding its level in its article's collection. Two collections may read one file; it is reported once. */
export function atTheirLevels(gate: Gate, articles: Article[], findings: Finding[]): Finding[] {
  const collections = new Map(articles.map(({ file, collection }) => [file, collection]));
  const distinct = new Map(
    findings.map((each) => [[each.file, each.rule, each.line, each.column, each.other?.file].join('\0'), each]),
  );
  return [...distinct.values()].flatMap((finding) =>
    applyLevels([finding], gate.policies(collections.get(finding.file))),
  );
}

/** What is compared: entries, pages, and unread files, which count with their likely collection or else the largest. */
export function articlesOf({ policies }: Gate, site: Site, { published, orphans }: Survey): Article[] {
  const [largest] = site.collections.toSorted((a, b) => b.entries.length - a.entries.length);
  const unread = orphans.map(({ file, collection = largest?.name }) => ({
    file,
    collection,
    content: undefined,
    unread: true,
  }));
  return [...published, ...unread]
    .filter(
      ({ file, collection, content }) =>
        (content ? content.body : isArticle(file)) && !policies(collection).ignores(file),
    )
    .map((each) => ({ ...each, read: () => readPublished(site.root, each) }));
}

/** `duplicate` and `reused-passage`. */
export function compareCopies(articles: Article[], track: Tracker): Finding[] {
  const progress = track('Comparing', articles.length);
  const findings = findDuplicates(articles, () => progress.tick());
  progress.stop();
  return findings;
}

/** `similar`. */
export function compareStories(
  { options }: Gate,
  { root, cacheDir }: Site,
  articles: Article[],
  track: Tracker,
): Promise<Similarity> {
  return findSimilar(articles, { ...options.similar, root, cacheDir }, track);
}
