import { type Letters, toLetters } from '../../src/duplicates/letters.ts';
import { garble, outOf, type Post, printTable, type Random } from './corpus.ts';
import { bestOf, chained, thresholdFor, unchained, wholeMinHash } from './methods.ts';

/** The articles to search, and those kept out of the search for queries that should find nothing. */
export interface Split {
  searched: Post[];
  unrelated: Post[];
  /** Each was written separately on the topic of several searched articles. */
  similar: Post[];
}

const LENGTH = 200;
const NOISE = 0.15;
const OTHER_NOISES = [0, 0.25, 0.35];
const RECALLS = [0.5, 0.75, 0.97];
const GROWTH = [1 / 16, 1 / 4, 1];
const METHODS = { 'whole-document MinHash': wholeMinHash, 'fingerprints, unchained': unchained, ours: chained };

/** Measures the search for a fragment: `queries` unrelated ones, and a quarter as many of each other kind. */
export function measureFragments({ searched, unrelated, similar }: Split, queries: number, random: Random): void {
  const texts = searched.map(({ letters }) => letters);
  const cut = (posts: Post[], count: number): string[] => {
    const long = posts.filter(({ plain }) => plain.length >= LENGTH);
    return Array.from({ length: long.length > 0 ? count : 0 }, () => {
      const { plain } = random.pick(long);
      const start = random.below(plain.length - LENGTH + 1);
      return plain.slice(start, start + LENGTH);
    });
  };
  // A held-out fragment that the corpus has letter for letter is no false match, so it isn't asked.
  const foreign = (posts: Post[], count: number): Letters[] =>
    cut(posts, Math.ceil(1.1 * count))
      .map(toLetters)
      .filter((letters) => !texts.some((text) => text.includes(letters)))
      .slice(0, count);
  const garbled = (noise: number, count: number) =>
    cut(searched, count).map((text) => ({ clean: toLetters(text), noisy: toLetters(garble(text, noise, random)) }));

  const [held, strangers, siblings] = [
    garbled(NOISE, queries / 4),
    foreign(unrelated, queries),
    foreign(similar, queries / 4),
  ];
  const atRecall = [['method', 'first result right', 'recall', 'unrelated matched', 'similar matched']];
  const bySize = [['method', ...GROWTH.map((share) => `${Math.round(share * texts.length)} articles`)]];

  for (const [name, method] of Object.entries(METHODS)) {
    const score = method(texts);
    // Any article that holds the clean fragment is a right answer, not only the one that it was cut from.
    const rightScores = (fragments: typeof held): number[] =>
      fragments.map(({ clean, noisy }) => {
        const best = bestOf(score(noisy));
        return texts[best.id]?.includes(clean) ? best.score : 0;
      });
    const right = rightScores(held);
    const wrong = strangers
      .map(score)
      .map((all) => GROWTH.map((share) => bestOf(all.slice(0, Math.round(share * all.length))).score));
    const near = siblings.map((query) => bestOf(score(query)).score);
    const above = (threshold: number, scores: number[]): string =>
      outOf(scores.filter((each) => each >= threshold).length, scores.length);
    const wrongAt = (size: number): number[] => wrong.map((scores) => scores.at(size) ?? 0);

    const first = above(Number.MIN_VALUE, right);
    const points = RECALLS.map((recall) => ({ label: `${recall}`, threshold: thresholdFor(recall, right) }));
    if (method === chained) points.push({ label: 'as shipped', threshold: Number.MIN_VALUE });
    for (const { label, threshold } of points) {
      const rates = threshold ? [above(threshold, wrongAt(-1)), above(threshold, near)] : ['not reached', ''];
      atRecall.push([name, first, label, ...rates]);
    }
    const loosest = points.findLast(({ threshold }) => threshold) ?? {
      label: 'any score',
      threshold: Number.MIN_VALUE,
    };
    bySize.push([
      `${name} (${loosest.label})`,
      ...GROWTH.map((_, size) => above(loosest.threshold ?? 0, wrongAt(size))),
    ]);

    if (method !== chained) continue;
    const byNoise = OTHER_NOISES.map((noise) => [
      noise,
      above(Number.MIN_VALUE, rightScores(garbled(noise, queries / 16))),
    ]);
    printTable('Fragments at other noise levels', [['noise', 'first result right'], ...byNoise]);
  }
  printTable(`Fragments of ${LENGTH} characters with noise ${NOISE}, in ${texts.length} articles`, atRecall);
  printTable('Unrelated fragments that match, as the corpus grows', bySize);
}
