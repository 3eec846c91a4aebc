import type { Embedder } from './embedder.ts';
import type { SparseVector } from './index-search.ts';
import type { Tick } from './search.ts';
import { TERM_SPACE, visitTerms } from './terms.ts';

/** On a real news site, posts about one release score above this, and most posts about successive ones below. */
const THRESHOLD = 0.4;

/** An article's strongest terms tell stories apart as well as all of them do, and they bound its memory and time. */
const TERMS_KEPT = 256;

/** Saying a word ten times is less than ten times the evidence. */
const DAMPING = 0.75;

/**
 * Rarity is judged as if there were this many more articles, on other subjects. Otherwise what the only two articles in
 * a folder share would be in every article, and count for nothing.
 */
const IMAGINED_ARTICLES = 20;

/** The built-in embedder: TF-IDF over character pairs and words. It compares wording, not meaning. */
export const wordingEmbedder: Embedder = {
  name: 'wording',
  threshold: THRESHOLD,
  embed: async (texts, tick) => ({ sparse: tfIdf(texts, tick) }),
};

/** A unit vector for each text, which holds its strongest terms. */
export function tfIdf(texts: readonly string[], tick?: Tick): SparseVector[] {
  // Each text is read twice, so each of the two passes counts every other one as done.
  const rarityOf = raritiesIn(texts, (index) => tick?.(index % 2));
  const counts = new Float32Array(TERM_SPACE);
  return texts.map((text, index) => {
    const terms: number[] = [];
    visitTerms(text, (term, weight) => {
      if (counts[term] === 0) terms.push(term);
      counts[term] = (counts[term] as number) + weight;
    });
    const weights = new Float32Array(terms.length);
    terms.forEach((term, i) => {
      weights[i] = damp(counts[term] as number) * rarityOf(term);
      counts[term] = 0;
    });
    tick?.(1 - (index % 2));
    return strongest(terms, weights);
  });
}

/** A count below 1 is grammar, which a power would inflate. */
function damp(count: number): number {
  return count > 1 ? count ** DAMPING : count;
}

/** Returns the function that gives a term's inverse document frequency. */
function raritiesIn(texts: readonly string[], onRead: (index: number) => void): (term: number) => number {
  const holders = new Int32Array(TERM_SPACE);
  const lastHolder = new Int32Array(TERM_SPACE);
  texts.forEach((text, index) => {
    const holder = index + 1;
    visitTerms(text, (term) => {
      if (lastHolder[term] === holder) return;
      lastHolder[term] = holder;
      holders[term] = (holders[term] as number) + 1;
    });
    onRead(index);
  });
  // A term that a pair shares is in two articles at least, and must not weigh less than one that neither shares.
  return (term) => Math.log((texts.length + IMAGINED_ARTICLES) / Math.max(2, holders[term] as number));
}

function strongest(terms: readonly number[], weights: Float32Array): SparseVector {
  const sorted = weights.toSorted().subarray(-TERMS_KEPT);
  const least = sorted[0] as number;
  const length = Math.hypot(...sorted);
  let tiesToKeep = sorted.lastIndexOf(least) + 1;

  const vector = { terms: new Int32Array(sorted.length), weights: new Float32Array(sorted.length) };
  let size = 0;
  weights.forEach((weight, i) => {
    if (weight < least || (weight === least && tiesToKeep-- <= 0)) return;
    vector.terms[size] = terms[i] as number;
    vector.weights[size++] = weight / length;
  });
  return vector;
}
