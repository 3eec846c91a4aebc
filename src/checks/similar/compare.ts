import type { SiteProblem } from '../../core/rule.ts';
import { type Tracker, untracked } from '../../platform/progress.ts';
import { mapInTurns } from '../../platform/turns.ts';
import { type Article, stripLocale } from '../articles/index.ts';
import { isAgentNotes } from '../unread/index.ts';
import { chooseEmbedder, type Embedder, type SimilarSettings } from './embedders.ts';
import { cluster, findNearestEarlier, formGroups, type Keep } from './semdedup.ts';
import { areInSeries } from './series.ts';
import { groupComparable, readStory, removeBoilerplate, type Story, type StorySet } from './story.ts';
import type { CanPair, Neighbour, Tick } from './vectors.ts';

/** The thresholds that a report offers. The steps are finer towards 1, where models' scores crowd. */
const LADDER = [0.98, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4, 0.35, 0.3, 0.25, 0.2, 0.1];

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
  /** How many were left out because they are instructions for coding agents. */
  agentNotes: number;
}

/** A set of stories, each with the nearest of those before it. */
interface ComparedSet extends StorySet {
  nearest: (Neighbour | undefined)[];
}

/** A story that is kept, and those that repeat it or one another. */
interface StoryGroup {
  kept: Story;
  redundant: { story: Story; other: Story; score: number }[];
}

/** Finds the articles that tell the same story as an earlier one of their collection, language, locale and version. */
export async function findSimilar(
  all: Article[],
  settings: SimilarSettings,
  track: Tracker = untracked,
): Promise<Similarity> {
  const embedder = await chooseEmbedder(settings);
  const { keep = 'farthest' } = settings;
  const articles = all.filter(({ file }) => !isAgentNotes(file));
  const read = await during(track, 'Reading', articles.length, (tick) =>
    mapInTurns(articles, (article) => {
      tick(1);
      return readStory(article);
    }),
  );
  const stories = read.filter((story) => story !== undefined);
  const sets: ComparedSet[] = [];
  for (const set of groupComparable(stories))
    sets.push({ ...set, nearest: await compare(set.stories, embedder, keep, track) });

  const largest = Math.max(0, ...sets.map((set) => set.stories.length));
  const { threshold = embedder.chooseThreshold(largest) } = settings;
  const groups = selectGroups(sets, threshold);
  return {
    problems: groups.flatMap(({ redundant }) => redundant.map(describePair)),
    groups: groups.map(describeGroup).sort((a, b) => findClosest(b) - findClosest(a)),
    embedder: embedder.name,
    threshold,
    thresholds: listThresholdsAround(threshold).map((each) => ({
      threshold: each,
      flagged: selectGroups(sets, each).flatMap(({ redundant }) => redundant).length,
    })),
    withoutText: articles.length - stories.length,
    agentNotes: all.length - articles.length,
  };
}

async function compare(
  stories: Story[],
  embedder: Embedder,
  keep: Keep,
  track: Tracker,
): Promise<ComparedSet['nearest']> {
  const texts = removeBoilerplate(stories.map(({ text }) => text));
  const vectors = await during(track, 'Embedding', stories.length, (tick) => embedder.embed(texts, tick));
  const search = await during(track, 'Clustering', stories.length, (tick) => cluster(vectors, tick));
  // What is on the site is never the repeat of what isn't.
  const standing = stories.map(({ unread, draft }) => (unread ? 2 : Number(draft)));
  const canPair: CanPair = (a, b) => !areInSeries((stories[a] as Story).numbering, (stories[b] as Story).numbering);
  return during(track, 'Comparing', stories.length, (tick) =>
    findNearestEarlier(search, keep, standing, canPair, tick),
  );
}

/** The groups at a threshold. A pair is left out if another edition already has both of its articles in one group. */
function selectGroups(sets: ComparedSet[], threshold: number): StoryGroup[] {
  /** The groups so far, by the name that each of their articles has in every edition. */
  const groupsByName = new Map<string, { edition: string }[]>();
  const findGroups = ({ file }: Story): { edition: string }[] => groupsByName.get(stripLocale(file)) ?? [];

  return sets.flatMap(({ edition, stories, nearest }) => {
    const at = (index: number): Story => stories[index] as Story;
    const isReported = (a: Story, b: Story): boolean =>
      findGroups(a).some((group) => group.edition !== edition && findGroups(b).includes(group));
    const fresh = nearest.map((found, index) => (found && isReported(at(index), at(found.index)) ? undefined : found));

    return formGroups(fresh, threshold).map(({ kept, redundant }) => {
      const group = { edition };
      for (const story of [kept, ...redundant].map(at))
        groupsByName.set(stripLocale(story.file), [...findGroups(story), group]);
      const pairs = redundant.map((index) => {
        const { index: other, score } = fresh[index] as Neighbour;
        return { story: at(index), other: at(other), score };
      });
      return { kept: at(kept), redundant: pairs };
    });
  });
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

/** `chosen` and the thresholds around it, highest first. */
function listThresholdsAround(chosen: number): number[] {
  const above = LADDER.filter((step) => step > chosen).slice(-STEPS_SHOWN);
  const below = LADDER.filter((step) => step < chosen).slice(0, STEPS_SHOWN);
  return [...above, chosen, ...below];
}

function describeGroup({ kept, redundant }: StoryGroup): SimilarGroup {
  const others = redundant.map(({ story: { file, title }, other, score }) => ({
    file,
    title,
    score,
    nearest: other.file,
  }));
  return [{ file: kept.file, title: kept.title }, ...others];
}

function findClosest(group: SimilarGroup): number {
  return group.reduce((most, { score = 0 }) => Math.max(most, score), 0);
}

function describePair({ story, other, score }: StoryGroup['redundant'][number]): SiteProblem {
  const { file, collection, place } = story;
  const message = `Seems to tell the same story as ${other.file} (similarity ${score.toFixed(2)}). Merge the two, or say what is new.`;
  return { file, collection, place, message, other: { file: other.file, line: other.place.line }, score };
}
