import type { Range } from '../document/types.ts';
import { type Chain, chainFinder } from './chains.ts';
import { extent } from './extent.ts';
import { CHARACTER, type Letters } from './letters.ts';

/** Where a text holds a fragment, and the share of the fragment that is there letter for letter. */
export interface Sighting {
  range: Range;
  score: number;
}

/** The shortest fragment that can be looked for. A transcript that errs once in five characters keeps half of these. */
export const FRAGMENT_SHINGLE = 3 * CHARACTER;

/** Noise thins a match out from end to end. Another article with one sentence in common leaves the rest unspanned. */
const MIN_SPAN = 0.7;

/** A stock phrase can match this much of anything, so it is owed on top of the share. A shorter fragment must be exact. */
const CHANCE = 10 * CHARACTER;
const MIN_SHARE = 0.35;

/** A fragment may skip a table or read out code, which breaks its chain. Pieces of this length count with the longest. */
const MIN_PIECE = 12 * CHARACTER;

/** Every holder meets the same noise, so one that scores much below the best holds a sibling of the fragment. */
const MIN_OF_BEST = 0.8;

/**
 * Returns the function that looks for a fragment in a text. The fragment is what gets indexed, with every shingle: for
 * one query that is quicker than fingerprinting a site, takes no memory, and loses nothing to winnowing.
 */
export function fragmentFinder(fragment: Letters): (text: Letters) => Sighting | undefined {
  const findChains = chainFinder(fragment, FRAGMENT_SHINGLE);
  const owed = Math.min(fragment.length, CHANCE + MIN_SHARE * fragment.length);
  return (text) => {
    const chains = findChains(text).filter(({ matched }) => matched >= Math.min(MIN_PIECE, fragment.length));
    if (chains.length === 0) return undefined;
    const pieces = piecesOf(chains, fragment.length);
    const matched = pieces.reduce((sum, piece) => sum + piece.matched, 0);
    if (matched < owed || extent(pieces.map(({ target }) => target)) < MIN_SPAN * fragment.length) return undefined;
    return { range: (pieces[0] as Chain).scanned, score: matched / fragment.length };
  };
}

/** The sightings that are as good as the noise allows, best first. Equals keep their order. */
export function bestSightings<Found extends { score: number }>(sightings: Found[]): Found[] {
  const ranked = sightings.toSorted((a, b) => b.score - a.score);
  return ranked.filter(({ score }) => score >= MIN_OF_BEST * (ranked[0] as Found).score);
}

/** The longest chain, and those that continue it in both texts and within `reach`, in order. */
function piecesOf(chains: Chain[], reach: number): Chain[] {
  const longest = chains.reduce((best, chain) => (chain.matched > best.matched ? chain : best));
  const follows = (a: Chain, b: Chain): boolean =>
    a.target.end <= b.target.start + CHARACTER && b.scanned.start - a.scanned.end <= reach;
  const at = chains.indexOf(longest);
  const before = [longest];
  for (const chain of chains.slice(0, at).reverse()) if (follows(chain, before.at(-1) as Chain)) before.push(chain);
  const pieces = before.reverse();
  for (const chain of chains.slice(at + 1)) if (follows(pieces.at(-1) as Chain, chain)) pieces.push(chain);
  return pieces;
}
