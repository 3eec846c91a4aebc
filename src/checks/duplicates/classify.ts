import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { lastAtMost } from '../../platform/search.ts';
import { MIN_ARTICLE_LENGTH } from '../articles/index.ts';
import { COMMON, type FingerprintIndex, SHINGLE } from './fingerprints.ts';
import { CHARACTER, type Letters } from './letters.ts';
import { listRanges, measureCoverage, measureLikeness, type Pair, type Passage, SIDES, type Side } from './pair.ts';
import type { Text } from './text.ts';

/** A pair that shares enough to report. */
export interface Overlap extends Pair {
  /** The texts that lie mostly inside the other: both for a copy, one for a contained article, none for a passage. */
  inside: Side[];
  /** The passages that the finding is about. */
  evidence: Passage[];
  /** Many other texts hold the shared text too. */
  isWidespread: boolean;
}

/** A text with less than this of its own is a stub. */
const MIN_ARTICLE = MIN_ARTICLE_LENGTH * CHARACTER;

/** A paragraph. Two articles on one subject share a sentence, a quotation or a list of product names by chance. */
export const MIN_PASSAGE = 120 * CHARACTER;

/** No footer is this long, so a text of this length is an article however many others hold it. */
export const FULL_ARTICLE = 1000 * CHARACTER;

/** Few footers are this long, and fewer still are also this share of the posts that they close. */
const SHORT_BODY = { length: 600 * CHARACTER, share: 0.7 };

/** No notice in the middle of a page is this long, when another page consists of nothing else. */
const LONG_NOTICE = 300 * CHARACTER;

/** Most of an article's own text, letter for letter. That leaves room for a new introduction and for corrections. */
const MOST_OF_OWN = 0.55;

/** A passage with less of the article's own text than this is the site's header or footer, shared along the way. */
const MIN_OWN = 0.2;

/** Where the rest is boilerplate, this much of the whole must be shared too before two pages read as one. */
const MIN_COVERAGE = 0.3;

/** All of an article but its heading and a few corrections. */
const NEARLY_ALL = 0.9;

/** What opens or closes this many articles is a header or footer, on a site too small for it to be common. */
const MIN_FOOTER_HOLDERS = 3;

/** A footer may have a date or a name in it that only two articles share, but no more than this. */
const MAX_FOOTER_VARIATION = 40 * CHARACTER;

/** A passage still opens or closes a text when a heading or a date lies beyond it. */
const MAX_EDGE_DISTANCE = 30 * CHARACTER;

/** A text's own part is what is left of it without boilerplate. */
interface Own {
  length: number;
  /** How much of a range of the text's letters is its own. */
  within(range: Range): number;
}

/** Returns a function that tells whether a pair is an overlap. Only a complete index knows what is boilerplate. */
export function makeClassifier(index: FingerprintIndex): (pair: Pair) => Overlap | undefined {
  // A digest or an original is in many pairs in a row, and is measured once.
  let previous = new Map<Text, Own>();
  return (pair) => {
    const hasLongPassage = pair.passages.some(({ matched }) => matched >= MIN_PASSAGE);
    if (!hasLongPassage && SIDES.every((side) => measureCoverage(pair, side) < MIN_COVERAGE)) return undefined;
    const earlier = previous.get(pair.earlier) ?? findOwnPart(pair.earlier, index, COMMON);
    const later = previous.get(pair.later) ?? findOwnPart(pair.later, index, COMMON);
    previous = new Map<Text, Own>().set(pair.earlier, earlier).set(pair.later, later);
    return classify(pair, { earlier, later }, index);
  };
}

function classify(pair: Pair, own: Record<Side, Own>, index: FingerprintIndex): Overlap | undefined {
  const { passages } = pair;
  const measureOwn = (passage: Passage): number => own.later.within(passage.later) * measureLikeness([passage]);

  const inside = SIDES.filter((side) => isMostlyShared(pair, side, own[side]));
  const reposted = SIDES.filter((side) => passages.some((passage) => isBody(pair, side, passage)));
  if (inside.length > 0 && (reposted.length > 0 || !sharesOnlyFooter(pair, inside, own, index))) {
    const evidence = passages.filter((passage) => measureOwn(passage) > MIN_OWN * passage.matched);
    return { ...pair, inside, evidence: evidence.length > 0 ? evidence : passages, isWidespread: false };
  }

  // From its fifth holder on, a body counts as boilerplate, and only its length tells it from a footer.
  if (reposted.length > 0) return { ...pair, inside: reposted, evidence: passages, isWidespread: true };

  // A stub has no text of its own to compare. Nor has an article that five digests hold, which looks like boilerplate.
  const stubs = SIDES.filter((side) => own[side].length < MIN_ARTICLE);
  if (stubs.length > 0) {
    const whole = stubs.filter((side) => isWhollyShared(pair, side, own[side]));
    return whole.length > 0 ? { ...pair, inside: whole, evidence: passages, isWidespread: true } : undefined;
  }

  const evidence = passages.filter((passage) => measureOwn(passage) >= MIN_PASSAGE && !isFooter(pair, passage, index));
  return evidence.length > 0 ? { ...pair, inside: [], evidence, isWidespread: false } : undefined;
}

/** How much of one text's own part the other has, letter for letter. */
function measureOwnShared(pair: Pair, side: Side, own: Own): number {
  const spanned = union(listRanges(side, pair.passages)).reduce((sum, range) => sum + own.within(range), 0);
  return spanned * measureLikeness(pair.passages);
}

function isMostlyShared(pair: Pair, side: Side, own: Own): boolean {
  return (
    measureOwnShared(pair, side, own) >= Math.max(MIN_ARTICLE, MOST_OF_OWN * own.length) &&
    measureCoverage(pair, side) >= MIN_COVERAGE
  );
}

/** Whether a passage is too long, and too much of one text, to be a footer, however many texts hold it. */
function isBody(pair: Pair, side: Side, passage: Passage): boolean {
  const { matched } = passage;
  if (matched >= FULL_ARTICLE) return matched >= MOST_OF_OWN * pair[side].letters.length;
  // An empty page is all footer, so each must have something besides.
  const isMostOf = ({ length }: Letters): boolean =>
    matched >= SHORT_BODY.share * length && length - matched >= MAX_FOOTER_VARIATION;
  return matched >= SHORT_BODY.length && SIDES.every((each) => isMostOf(pair[each].letters));
}

/** Whether two texts are mostly alike only for a header or footer that too few hold for it to be common. */
function sharesOnlyFooter(pair: Pair, inside: Side[], own: Record<Side, Own>, index: FingerprintIndex): boolean {
  if (inside.some((side) => measureCoverage(pair, side) >= NEARLY_ALL)) return false;
  const rest = { ...pair, passages: pair.passages.filter((passage) => !isFooter(pair, passage, index)) };
  return !inside.some((side) => isMostlyShared(rest, side, own[side]));
}

function isWhollyShared(pair: Pair, side: Side, own: Own): boolean {
  const couldBeFooter =
    measureOwnShared(pair, side, own) < MAX_FOOTER_VARIATION &&
    pair.passages.some((passage) => opensOrClosesBoth(pair, passage));
  const long = pair[side].letters.length >= (couldBeFooter ? FULL_ARTICLE : LONG_NOTICE);
  return long && measureCoverage(pair, side) * measureLikeness(pair.passages) >= NEARLY_ALL;
}

function isFooter(pair: Pair, passage: Passage, index: FingerprintIndex): boolean {
  if (passage.matched >= FULL_ARTICLE || !opensOrClosesBoth(pair, passage)) return false;
  const rare = findOwnPart(pair.later, index, MIN_FOOTER_HOLDERS).within(passage.later);
  return rare < Math.min(MIN_PASSAGE, MOST_OF_OWN * passage.matched);
}

/** Whether a passage opens both texts or closes both. */
function opensOrClosesBoth(pair: Pair, passage: Passage): boolean {
  return (
    SIDES.every((side) => passage[side].start <= MAX_EDGE_DISTANCE) ||
    SIDES.every((side) => pair[side].letters.length - passage[side].end <= MAX_EDGE_DISTANCE)
  );
}

/** The part of a text that fewer than `holders` texts hold. Each letter goes by the fingerprint nearest to it. */
function findOwnPart({ letters, fingerprints }: Text, index: FingerprintIndex, holders: number): Own {
  const { hashes, offsets } = fingerprints;
  const ranges: Range[] = [];
  for (let at = 0, start = 0; at < hashes.length; at++) {
    const next = offsets[at + 1];
    const end = next === undefined ? letters.length : ((offsets[at] as number) + next + SHINGLE) >>> 1;
    if (index.lookUp(hashes[at] as number) < holders) {
      const last = ranges.at(-1);
      if (last?.end === start) last.end = end;
      else ranges.push({ start, end });
    }
    start = end;
  }
  const countBefore = makeOffsetCounter(ranges);
  return { length: countBefore(letters.length), within: ({ start, end }) => countBefore(end) - countBefore(start) };
}

/** Returns a function that tells how much of `ranges`, which are in order and don't overlap, lies before an offset. */
function makeOffsetCounter(ranges: Range[]): (offset: number) => number {
  const starts = ranges.map(({ start }) => start);
  const totals = [0];
  for (const { start, end } of ranges) totals.push((totals.at(-1) as number) + end - start);
  return (offset) => {
    const at = lastAtMost(starts, offset);
    const range = ranges[at];
    return range ? (totals[at] as number) + Math.min(offset, range.end) - range.start : 0;
  };
}

/** The rule that an overlap breaks. */
export function chooseRule({ inside }: Overlap): 'duplicate' | 'reused-passage' {
  return inside.length > 0 ? 'duplicate' : 'reused-passage';
}
