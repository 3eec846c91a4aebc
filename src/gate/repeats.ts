import { isArticle } from '../document/format.ts';
import type { Article } from './article.ts';
import { findDuplicates } from './duplicates.ts';
import type { Finding } from './finding.ts';
import type { Gate } from './gate.ts';
import { applyLevels } from './policy.ts';
import { type Published, readPublished } from './published.ts';
import type { Tracker } from './report.ts';
import { findSimilar, type Similarity } from './similar.ts';
import type { Site } from './site.ts';
import type { Survey } from './survey.ts';

/** An article of a site, as plain data. */
export type Subject = Published & Pick<Article, 'unread'>;

/** Runs the rules that compare articles, on the collections that have them on. */
export async function findRepeats(gate: Gate, site: Site, survey: Survey, track: Tracker): Promise<Finding[]> {
  const subjects = subjectsOf(gate, site, survey);
  const retold = subjects.filter(({ collection }) => gate.policies(collection).levels.similar !== 'off');
  const stories = retold.length > 0 ? (await compareStories(gate, site, retold, track)).findings : [];
  return atTheirLevels(gate, subjects, [...(await findCopies(gate, site, subjects, track)), ...stories]);
}

/** What is compared: entries, pages, and unread files, which count with their likely collection or else the largest. */
export function subjectsOf({ policies }: Gate, site: Site, { published, orphans, read }: Survey): Subject[] {
  const [largest] = site.collections.toSorted((a, b) => b.entries.length - a.entries.length);
  const unread = orphans.map(({ file, collection = largest?.name }): Subject => ({ file, collection, unread: true }));
  return [...published.filter(({ file }) => read.has(file)), ...unread].filter(
    ({ file, collection, content }) =>
      (content ? content.body : isArticle(file)) && !policies(collection).ignores(file),
  );
}

/** `duplicate` and `reused-passage`, where either is on. The gate's thread does the work if it can read every subject. */
export function findCopies(
  { policies, thread }: Gate,
  { root }: Site,
  subjects: Subject[],
  track: Tracker,
): Finding[] | Promise<Finding[]> {
  const compared = subjects.filter(({ collection }) => {
    const { levels } = policies(collection);
    return levels.duplicate !== 'off' || levels['reused-passage'] !== 'off';
  });
  return thread?.started && compared.every(({ content }) => !content)
    ? thread.compare(compared)
    : compareCopies(root, compared, track);
}

/** The same, whatever the options say. */
export function compareCopies(root: string, subjects: Subject[], track: Tracker): Finding[] {
  const progress = track('Comparing', subjects.length);
  const findings = findDuplicates(articlesOf(root, subjects), () => progress.tick());
  progress.stop();
  return findings;
}

/** `similar`. On a site the oldest is kept by default, or a new post could pass and make an old one fail. */
export function compareStories(
  { options }: Gate,
  { root, cacheDir }: Site,
  subjects: Subject[],
  track: Tracker,
): Promise<Similarity> {
  return findSimilar(articlesOf(root, subjects), { keep: 'oldest', ...options.similar, root, cacheDir }, track);
}

/** Gives each finding its level in its article's collection. Two collections may read one file; it is reported once. */
export function atTheirLevels(gate: Gate, subjects: Subject[], findings: Finding[]): Finding[] {
  const collections = new Map(subjects.map(({ file, collection }) => [file, collection]));
  const keyOf = ({ file, rule, line, column, other }: Finding): string =>
    [file, rule, line, column, other?.file].join('\0');
  const distinct = new Map(findings.map((finding) => [keyOf(finding), finding]));
  return [...distinct.values()].flatMap((finding) =>
    applyLevels([finding], gate.policies(collections.get(finding.file))),
  );
}

function articlesOf(root: string, subjects: Subject[]): Article[] {
  return subjects.map((subject) => ({ ...subject, read: () => readPublished(root, subject) }));
}
