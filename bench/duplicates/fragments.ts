import { CHARACTER, type Letters, toLetters } from '../../src/checks/duplicates/letters.ts';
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

/** The lowest threshold of all, at which whatever a method returns counts as a match. */
const ANY = Number.MIN_VALUE;

/** A garbled fragment, and the text that it was before. */
interface Query {
  clean: Letters;
  noisy: Letters;
}

/** Measures the search for a fragment: `count` unrelated queries, and a quarter as many of each other kind. */
export function measureFragments({ searched, unrelated, similar }: Split, count: number, random: Random): void {
  const texts = searched.map(({ letters }) => letters);
  const sizes = GROWTH.map((share) => Math.round(share * texts.length));
  const held = garbledFrom(searched, NOISE, count / 4, random);
  const strangers = absentFrom(texts, unrelated, count, random);
  const siblings = absentFrom(texts, similar, count / 4, random);

  const atRecall = [['method', 'first result right', 'recall', 'unrelated matched', 'similar matched']];
  const bySize = [['method', ...sizes.map((size) => `${size} articles`)]];
  for (const [name, method] of Object.entries(METHODS)) {
    const score = method(texts);
    const right = held.map((query) => scoreIfRight(query, score, texts));
    const wrong = strangers.map((query) => {
      const scores = score(query);
      return sizes.map((size) => bestOf(scores.slice(0, size)).score);
    });
    const wrongAt = (size: number): number[] => wrong.map((scores) => scores.at(size) ?? 0);
    const near = siblings.map((query) => bestOf(score(query)).score);

    const points = RECALLS.map((recall) => ({ label: `${recall}`, threshold: thresholdFor(recall, right) }));
    if (method === chained) {
      points.push({ label: 'as shipped', threshold: ANY });
      listMatches(
        strangers.filter((_, index) => wrong[index]?.at(-1)),
        searched,
      );
    }
    for (const { label, threshold } of points) {
      const rates = threshold ? [above(threshold, wrongAt(-1)), above(threshold, near)] : ['not reached', ''];
      atRecall.push([name, above(ANY, right), label, ...rates]);
    }
    const { label = 'any score', threshold = ANY } = points.findLast((point) => point.threshold) ?? {};
    bySize.push([`${name} (${label})`, ...sizes.map((_, size) => above(threshold, wrongAt(size)))]);
  }

  const byNoise = OTHER_NOISES.map((noise) => {
    const right = garbledFrom(searched, noise, count / 16, random).map((query) =>
      scoreIfRight(query, chained(texts), texts),
    );
    return [noise, above(ANY, right)];
  });
  printTable(`Fragments of ${LENGTH} characters with noise ${NOISE}, in ${texts.length} articles`, atRecall);
  printTable('Unrelated fragments that match, as the corpus grows', bySize);
  printTable('Ours at other noise levels', [['noise', 'first result right'], ...byNoise]);
}

/** A held-out article may quote a searched one, which no count can tell from a false match. The list is for reading. */
function listMatches(queries: Letters[], searched: Post[]): void {
  const score = chained(searched.map(({ letters }) => letters));
  const rows = queries.map((query) => {
    const best = bestOf(score(query));
    const { file, letters } = searched[best.id] as Post;
    let longest = 0;
    for (let start = 0; start + longest < query.length; ) {
      if (letters.includes(query.subarray(start, start + longest + 1))) longest++;
      else start++;
    }
    return [file, best.score.toFixed(2), Math.floor(longest / CHARACTER)];
  });
  printTable('What the unrelated fragments matched', [['article', 'score', 'longest identical run'], ...rows]);
}

/** Any article that holds the clean fragment is a right answer, not only the one that it was cut from. */
function scoreIfRight({ clean, noisy }: Query, score: (query: Letters) => number[], texts: Buffer[]): number {
  const best = bestOf(score(noisy));
  return texts[best.id]?.includes(clean) ? best.score : 0;
}

function above(threshold: number, scores: number[]): string {
  return outOf(scores.filter((score) => score >= threshold).length, scores.length);
}

function cut(posts: Post[], count: number, random: Random): string[] {
  const long = posts.filter(({ plain }) => plain.length >= LENGTH);
  return Array.from({ length: long.length > 0 ? count : 0 }, () => {
    const { plain } = random.pick(long);
    const start = random.below(plain.length - LENGTH + 1);
    return plain.slice(start, start + LENGTH);
  });
}

function garbledFrom(posts: Post[], noise: number, count: number, random: Random): Query[] {
  return cut(posts, count, random).map((text) => ({
    clean: toLetters(text),
    noisy: toLetters(garble(text, noise, random)),
  }));
}

/** A held-out fragment that the corpus has letter for letter would be no false match, so a spare takes its place. */
function absentFrom(texts: Buffer[], posts: Post[], count: number, random: Random): Letters[] {
  return cut(posts, Math.ceil(1.1 * count), random)
    .map(toLetters)
    .filter((letters) => !texts.some((text) => text.includes(letters)))
    .slice(0, count);
}
