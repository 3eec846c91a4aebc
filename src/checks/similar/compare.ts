import type { Finding } from '../../core/finding.ts';
import { byPlace } from '../../core/finding.ts';
import type { Tracker } from '../../platform/progress.ts';
import type { Article } from '../articles/index.ts';
import { oldestFirst } from '../articles/index.ts';
import { withoutBoilerplate } from './boilerplate.ts';
import type { Embedder } from './embedder.ts';
import type { Embed } from './encoder.ts';
import { customEmbedder, pretrainedEmbedder } from './models.ts';
import type { Neighbour, Tick } from './search.ts';
import { cluster, groupsAt, type Keep, nearestEarlier } from './semdedup.ts';
import { readStory, type Story, scopesOf } from './story.ts';
import { countsAround, type ThresholdCount } from './thresholds.ts';
import { loadModel } from './transformers.ts';
import { wordingEmbedder } from './wording.ts';

/** The `similar` options, and the folders that they need. */
export interface SimilarSettings {
  /** The least cosine that is reported. Each embedder has its own default. */
  threshold?: number;
  keep?: Keep;
  model?: string;
  /** Takes the place of `model`. */
  embed?: Embed;
  /** Where a model's folder starts from, and where its package is looked for. */
  root: string;
  cacheDir: string;
}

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
  /** A warning for each redundant article. */
  findings: Finding[];
  /** The group with the closest pair comes first. */
  groups: SimilarGroup[];
  /** The embedder's name, and the threshold that was used. */
  embedder: string;
  threshold: number;
  thresholds: ThresholdCount[];
  /** How many articles were left out because they have no prose. */
  withoutText: number;
}

/** Finds the articles that tell the same story as an earlier one of their collection, language, locale and version. */
export async function findSimilar(
  articles: Article[],
  settings: SimilarSettings,
  progress?: Tracker,
): Promise<Similarity> {
  const embedder = await embedderFor(settings);
  const { threshold = embedder.threshold, keep = 'farthest' } = settings;
  const stories = await during(progress, 'Reading', articles.length, (tick) => readStories(articles, tick));

  const findings: Finding[] = [];
  const groups: SimilarGroup[] = [];
  const scores: number[] = [];
  for (const peers of comparableSets(stories)) {
    const nearest = await compare(peers, embedder, keep, progress);
    for (const found of nearest) if (found) scores.push(found.score);

    for (const { kept, redundant } of groupsAt(nearest, threshold)) {
      const group = [memberOf(peers[kept] as Story)];
      for (const index of redundant) {
        const { index: earlier, score } = nearest[index] as Neighbour;
        const [story, other] = [peers[index], peers[earlier]] as [Story, Story];
        findings.push(findingOf(story, other, score));
        group.push({ ...memberOf(story), score, nearest: other.file });
      }
      groups.push(group);
    }
  }

  return {
    findings: findings.sort(byPlace),
    groups: groups.sort((a, b) => closestIn(b) - closestIn(a)),
    embedder: embedder.name,
    threshold,
    thresholds: countsAround(threshold, scores),
    withoutText: articles.length - stories.length,
  };
}

async function compare(
  peers: Story[],
  embedder: Embedder,
  keep: Keep,
  progress?: Tracker,
): Promise<(Neighbour | undefined)[]> {
  const texts = withoutBoilerplate(peers.map(({ text }) => text));
  const vectors = await during(progress, 'Embedding', peers.length, (tick) => embedder.embed(texts, tick));
  const search = await during(progress, 'Clustering', peers.length, (tick) => cluster(vectors, tick));
  return during(progress, 'Comparing', peers.length, (tick) =>
    nearestEarlier(search, keep, peers.map(standingOf), tick),
  );
}

/** The embedder that the settings ask for. */
export async function embedderFor({ embed, model, root, cacheDir }: SimilarSettings): Promise<Embedder> {
  if (embed) return customEmbedder(embed, cacheDir);
  return model === undefined ? wordingEmbedder : pretrainedEmbedder(await loadModel(model, root), cacheDir);
}

async function during<Result>(
  progress: Tracker | undefined,
  label: string,
  total: number,
  work: (tick?: Tick) => Result,
): Promise<Awaited<Result>> {
  const stage = progress?.(label, total);
  try {
    return await work((count) => stage?.tick(count));
  } finally {
    stage?.stop();
  }
}

function readStories(articles: Article[], tick?: Tick): Story[] {
  return articles.flatMap((article) => {
    tick?.(1);
    return readStory(article) ?? [];
  });
}

/** The stories of each scope that has two or more, oldest first, so that the order of the input changes nothing. */
function comparableSets(stories: Story[]): Story[][] {
  const sets = new Map<string, Story[]>();
  const sorted = stories.toSorted(oldestFirst);
  for (const [index, scope] of scopesOf(sorted).entries()) {
    const set = sets.get(scope) ?? [];
    set.push(sorted[index] as Story);
    sets.set(scope, set);
  }
  return [...sets.values()].filter((set) => set.length > 1);
}

/** What is on the site is never the repeat of what isn't. */
function standingOf({ unread, draft }: Story): number {
  return unread ? 2 : Number(draft);
}

function memberOf({ file, title }: Story): SimilarMember {
  return { file, title };
}

function closestIn(group: SimilarGroup): number {
  return group.reduce((most, { score = 0 }) => Math.max(most, score), 0);
}

function findingOf(story: Story, other: Story, score: number): Finding {
  return {
    rule: 'similar',
    severity: 'warning',
    file: story.file,
    ...story.place,
    message: `Seems to tell the same story as ${other.file} (similarity ${score.toFixed(2)}). Merge the two, or say what is new.`,
    other: { file: other.file, line: other.place.line },
    score,
  };
}
