// Every source is brought to one unit, the rate: occurrences of a word in a million words of text.

/** Beyond the first few thousand words, a word's rate falls with this power of its rank, in both languages. */
const ZIPF_EXPONENT = 1.7;
/** The power overstates the commonest words, none of which is more frequent than this. */
const HIGHEST_RATE = 1_000;

/** The rate of the word at `rank` in a list by frequency, given the rate of that list's 10,000th word. */
export function estimateRate(rank: number | undefined, rateAt10000: number): number {
  return rank === undefined ? 0 : Math.min(HIGHEST_RATE, rateAt10000 * (10_000 / rank) ** ZIPF_EXPONENT);
}
