import type { SiteProblem } from '../../core/rule.ts';
import { type Tracker, untracked } from '../../platform/progress.ts';
import type { Article } from '../articles/index.ts';
import { chooseEmbedder, type Embedder, type SimilarSettings } from './embedders.ts';
import { cluster, findNearestEarlier, formGroups, type Keep } from './semdedup.ts';
import { groupComparable, readStory, removeBoilerplate, type Story } from './story.ts';
import type { Neighbour, Tick } from './vectors.ts';

/** The thresholds that a report offers. The steps are finer towards 1, where models' scores crowd. */
const LADDER = [0.98, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1];

/** How many steps are shown on either side of the threshold in use. */
const STEPS_SHOWN = 3;

/** An article in a group. */
export interface SimilarMember {
  file: string;
  title: string;
  /** Its cosine to `nearest`, another of the group. The article that is kept has neither. */
  score?: number;
  nearest?: string;
}

/** Articles that tell one story: the one that is kept, and then the others, oldest first. */
export type SimilarGroup = SimilarMember[];

/** The outcome of comparing articles. */
export interface Similarity {
  /** One for each redundant article. */
  problems: SiteProblem[];
  /** The group with the closest pair comes first. */
  groups: SimilarGroup[];
  /** The embedder's name, and the threshold that was used. */
  embedder: string;
  threshold: number;
  /** How many articles that threshold and the ones around it would flag. */
  thresholds: { threshold: number; flagged: number }[];
  /** How many articles were left out because they have no prose. */
  withoutText: number;
}

/** Finds the articles that tell the same story as an earlier one of their collection, language, locale and version. */
export async function findSimilar(
  articles: Article[],
  settings: SimilarSettings,
  track: Tracker = untracked,
): Promise<Similarity> {
  const embedder = await chooseEmbedder(settings);
  const { threshold = embedder.threshold, keep = 'farthest' } = settings;
  const stories = await during(track, 'Reading', articles.length, (tick) =>
    articles.flatMap((article) => {
      tick(1);
      return readStory(article) ?? [];
    }),
  );

  const problems: SiteProblem[] = [];
  const groups: SimilarGroup[] = [];
  const scores: number[] = [];
  for (const peers of groupComparable(stories)) {
    const nearest = await compare(peers, embedder, keep, track);
    for (const found of nearest) if (found) scores.push(found.score);

    for (const { kept, redundant } of formGroups(nearest, threshold)) {
      const { file, title } = peers[kept] as Story;
      const group: SimilarGroup = [{ file, title }];
      for (const index of redundant) {
        const { index: earlier, score } = nearest[index] as Neighbour;
        const [story, other] = [peers[index], peers[earlier]] as [Story, Story];
        problems.push(describePair(story, other, score));
        group.push({ file: story.file, title: story.title, score, nearest: other.file });
      }
      groups.push(group);
    }
  }

  return {
    problems,
    groups: groups.sort((a, b) => findClosest(b) - findClosest(a)),
    embedder: embedder.name,
    threshold,
    thresholds: countAround(threshold, scores),
    withoutText: articles.length - stories.length,
  };
}

async function compare(
  peers: Story[],
  embedder: Embedder,
  keep: Keep,
  track: Tracker,
): Promise<(Neighbour | undefined)[]> {
  const texts = removeBoilerplate(peers.map(({ text }) => text));
  const vectors = await during(track, 'Embedding', peers.length, (tick) => embedder.embed(texts, tick));
  const search = await during(track, 'Clustering', peers.length, (tick) => cluster(vectors, tick));
  // What is on the site is never the repeat of what isn't.
  const standing = peers.map(({ unread, draft }) => (unread ? 2 : Number(draft)));
  return during(track, 'Comparing', peers.length, (tick) => findNearestEarlier(search, keep, standing, tick));
}

async function during<Result>(
  track: Tracker,
  label: string,
  total: number,
  work: (tick: Tick) => Result,
): Promise<Awaited<Result>> {
  const stage = track(label, total);
  try {
    return await work((count) => stage.tick(count));
  } finally {
    stage.stop();
  }
}

/** The counts for `chosen` and the thresholds around it, highest first. */
function countAround(chosen: number, scores: readonly number[]): Similarity['thresholds'] {
  const above = LADDER.filter((step) => step > chosen).slice(-STEPS_SHOWN);
  const below = LADDER.filter((step) => step < chosen).slice(0, STEPS_SHOWN);
  return [...above, chosen, ...below].map((threshold) => ({
    threshold,
    flagged: scores.filter((score) => score >= threshold).length,
  }));
}

function findClosest(group: SimilarGroup): number {
  return group.reduce((most, { score = 0 }) => Math.max(most, score), 0);
}

function describePair({ file, collection, place }: Story, other: Story, score: number): SiteProblem {
  const message = `Seems to tell the same story as ${other.file} (similarity ${score.toFixed(2)}). Merge the two, or say what is new.`;
  return { file, collection, place, message, other: { file: other.file, line: other.place.line }, score };
}
