import { readChineseVectors, readChive } from './sources/spacy.ts';
import { listSpellings, type Vocabulary } from './words.ts';

/** How alike the uses of a Chinese and a Japanese word are: about 0.6 for a translation, and 0 if either is unknown. */
export type Compare = (chinese: string, japanese: string) => number;

type Matrix = number[][];

/** The words up to this rank have vectors of their own. */
const OWN_VECTORS = 20_000;
/** Enough for the rotation to settle. */
const STEPS = 30;

/**
 * Compares words across the two languages by their vectors. Most words that are spelt alike mean the same, so the
 * rotation that brings those closest (orthogonal Procrustes) carries any Chinese vector into Japanese.
 */
export function makeComparer(vocabulary: Vocabulary): Compare {
  const [chinese, japanese] = [centre(readChineseVectors()), centre(readChive())];
  const [from, to]: [Matrix, Matrix] = [[], []];
  for (const word of vocabulary.chinese.keys()) {
    for (const spelling of new Set(listSpellings(word, vocabulary))) {
      const [a, b] = [chinese(word, OWN_VECTORS), japanese(spelling, OWN_VECTORS)];
      if (!a || !b || word.length === 1 || !vocabulary.japanese.usual.has(spelling)) continue;
      from.push(a);
      to.push(b);
    }
  }
  const rotation = findNearestRotation(multiply(transpose(to), from));
  return (word, spelling) => {
    const [a, b] = [chinese(word), japanese(spelling)];
    return a && b
      ? dot(
          rotation.map((row) => dot(row, a)),
          b,
        )
      : 0;
  };
}

/** Returns a function that gives a word's vector, less what all words have in common, at length 1. */
function centre(words: ReturnType<typeof readChive>): (word: string, lastRank?: number) => number[] | undefined {
  const own = [...words.values()].filter(({ rank }) => rank <= OWN_VECTORS).map(({ vector }) => normalize([...vector]));
  const mean = transpose(own).map((column) => column.reduce((sum, value) => sum + value) / own.length);
  return (word, lastRank = Infinity) => {
    const { rank = Infinity, vector } = words.get(word) ?? {};
    if (!vector || rank > lastRank) return undefined;
    return normalize(normalize([...vector]).map((value, index) => value - (mean[index] as number)));
  };
}

/** The orthogonal factor of a matrix, by the Newton–Schulz iteration X ← (3X − XXᵀX) / 2. */
function findNearestRotation(matrix: Matrix): Matrix {
  const size = Math.sqrt(dot(matrix.flat(), matrix.flat()));
  let rows = matrix.map((row) => row.map((value) => value / size));
  for (let step = 0; step < STEPS; step++) {
    const cubed = multiply(multiply(rows, transpose(rows)), rows);
    rows = rows.map((row, y) => row.map((value, x) => (3 * value - (cubed[y]?.[x] as number)) / 2));
  }
  return rows;
}

function multiply(left: Matrix, right: Matrix): Matrix {
  const columns = transpose(right);
  return left.map((row) => columns.map((column) => dot(row, column)));
}

function transpose(matrix: Matrix): Matrix {
  return (matrix[0] ?? []).map((_, index) => matrix.map((row) => row[index] as number));
}

function normalize(vector: number[]): number[] {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}
