import { union } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { extentWithin } from './extent.ts';
import { COMMON, type FingerprintIndex } from './fingerprint-index.ts';
import { CHARACTER, type Letters } from './letters.ts';
import { coverage, likeness, type Pair, type Passage, rangesIn, SIDES, type Side, type Text } from './pair.ts';
import { SHINGLE } from './shingles.ts';

/** A pair that shares enough to report. */
export interface Overlap extends Pair {
  /** The texts that lie mostly inside the other: both for a copy, one for a contained article, none for a passage. */
  inside: Side[];
  /** The passages that make the case. */
  evidence: Passage[];
  /** Many other texts hold the shared text too. */
  widespread: boolean;
}

/** A text with less than this of its own is a stub: a few sentences, which many pages may rightly have alike. */
const MIN_ARTICLE = 150 * CHARACTER;

/** A paragraph. Two articles on one subject share a sentence, a quotation or a list of product names by chance. */
export const MIN_PASSAGE = 120 * CHARACTER;

/** No footer is this long, so a text of this length is an article however many others hold it. */
export const FULL_ARTICLE = 1000 * CHARACTER;

/** Few footers are this long, and fewer still dwarf the posts above them. */
const LONG_FOOTER = 600 * CHARACTER;

/** A passage dwarfs the rest of a text when it is this much of the whole. */
const DWARFING = 0.7;

/** No notice in the middle of a page is this long, when another page consists of nothing else. */
const LONG_NOTICE = 300 * CHARACTER;

/** Most of an article's own text, letter for letter. That leaves room for a new introduction and for corrections. */
const MOST = 0.55;

/** A passage with less of the article's own text than this is the site's header or footer, shared along the way. */
const MIN_OWN = 0.2;

/** Where the rest is boilerplate, this much of the whole must be shared too before two pages read as one. */
const MIN_COVERAGE = 0.3;

/** All of an article but its heading and a few corrections. */
const ALL = 0.9;

/** What opens or closes this many articles is a header or footer, on a site too small for it to be common. */
const MIN_FOOTER_HOLDERS = 3;

/** A footer may have a date or a name in it that only two articles share, but no more than this. */
const MAX_FOOTER_SLOTS = 40 * CHARACTER;

/** A passage still opens or closes a text when a heading or a date lies beyond it. */
const EDGE = 30 * CHARACTER;

/** The part of a text that is not boilerplate. */
interface Own {
  length: number;
  within(range: Range): number;
}

/**
 * Returns the function that decides what a pair amounts to. The index must be complete, so that it knows the
 * boilerplate.
 */
export function judgeBy(index: FingerprintIndex): (pair: Pair) => Overlap | undefined {
  // A digest or an original is in many pairs in a row, and is measured once.
  let previous = new Map<Text, Own>();
  return (pair) => {
    const hasLongPassage = pair.passages.some(({ matched }) => matched >= MIN_PASSAGE);
    if (!hasLongPassage && SIDES.every((side) => coverage(pair, side) < MIN_COVERAGE)) return undefined;
    const earlier = previous.get(pair.earlier) ?? ownPartOf(pair.earlier, index, COMMON);
    const later = previous.get(pair.later) ?? ownPartOf(pair.later, index, COMMON);
    previous = new Map<Text, Own>().set(pair.earlier, earlier).set(pair.later, later);
    return judge(pair, { earlier, later }, index);
  };
}

function judge(pair: Pair, own: Record<Side, Own>, index: FingerprintIndex): Overlap | undefined {
  const { passages } = pair;
  const ownIn = (passage: Passage): number => own.later.within(passage.later) * likeness([passage]);

  const inside = SIDES.filter((side) => isMostlyShared(pair, side, own[side]));
  const reposted = SIDES.filter((side) => passages.some((passage) => isBodyOf(pair, side, passage)));
  if (inside.length > 0 && (reposted.length > 0 || !restsOnFooter(pair, inside, own, index))) {
    const evidence = passages.filter((passage) => ownIn(passage) > MIN_OWN * passage.matched);
    return { ...pair, inside, evidence: evidence.length > 0 ? evidence : passages, widespread: false };
  }

  // From its fifth holder on, a body counts as boilerplate, and only its length tells it from a footer.
  if (reposted.length > 0) return { ...pair, inside: reposted, evidence: passages, widespread: true };

  // A stub has no text of its own to compare. Nor has an article that five digests hold, which looks like boilerplate.
  const bare = SIDES.filter((side) => own[side].length < MIN_ARTICLE);
  if (bare.length > 0) {
    const whole = bare.filter((side) => isWhollyShared(pair, side, own[side]));
    return whole.length > 0 ? { ...pair, inside: whole, evidence: passages, widespread: true } : undefined;
  }

  const evidence = passages.filter((passage) => ownIn(passage) >= MIN_PASSAGE && !isFooter(pair, passage, index));
  return evidence.length > 0 ? { ...pair, inside: [], evidence, widespread: false } : undefined;
}

/** How much of one text's own part the other has, letter for letter. */
function ownShared(pair: Pair, side: Side, own: Own): number {
  const spanned = union(rangesIn(side, pair.passages)).reduce((sum, range) => sum + own.within(range), 0);
  return spanned * likeness(pair.passages);
}

function isMostlyShared(pair: Pair, side: Side, own: Own): boolean {
  return ownShared(pair, side, own) >= Math.max(MIN_ARTICLE, MOST * own.length) && coverage(pair, side) >= MIN_COVERAGE;
}

/** Whether a passage is too long, and too much of one text, to be a footer, however many texts hold it. */
function isBodyOf(pair: Pair, side: Side, passage: Passage): boolean {
  const { matched } = passage;
  if (matched >= FULL_ARTICLE) return matched >= MOST * pair[side].letters.length;
  // An empty page is all footer, so each must have something besides.
  const isDwarfed = ({ length }: Letters): boolean =>
    matched >= DWARFING * length && length - matched >= MAX_FOOTER_SLOTS;
  return matched >= LONG_FOOTER && SIDES.every((each) => isDwarfed(pair[each].letters));
}

/** Whether two texts are mostly alike only for a header or footer that too few hold for it to be common. */
function restsOnFooter(pair: Pair, inside: Side[], own: Record<Side, Own>, index: FingerprintIndex): boolean {
  if (inside.some((side) => coverage(pair, side) >= ALL)) return false;
  const rest = { ...pair, passages: pair.passages.filter((passage) => !isFooter(pair, passage, index)) };
  return !inside.some((side) => isMostlyShared(rest, side, own[side]));
}

function isWhollyShared(pair: Pair, side: Side, own: Own): boolean {
  const couldBeFooter =
    ownShared(pair, side, own) < MAX_FOOTER_SLOTS && pair.passages.some((passage) => framesBoth(pair, passage));
  const long = pair[side].letters.length >= (couldBeFooter ? FULL_ARTICLE : LONG_NOTICE);
  return long && coverage(pair, side) * likeness(pair.passages) >= ALL;
}

function isFooter(pair: Pair, passage: Passage, index: FingerprintIndex): boolean {
  if (passage.matched >= FULL_ARTICLE || !framesBoth(pair, passage)) return false;
  const rare = ownPartOf(pair.later, index, MIN_FOOTER_HOLDERS).within(passage.later);
  return rare < Math.min(MIN_PASSAGE, MOST * passage.matched);
}

/** Whether a passage opens both texts or closes both. */
function framesBoth(pair: Pair, passage: Passage): boolean {
  return (
    SIDES.every((side) => passage[side].start <= EDGE) ||
    SIDES.every((side) => pair[side].letters.length - passage[side].end <= EDGE)
  );
}

/** The part of a text that fewer than `holders` texts hold. Each letter goes by the fingerprint nearest to it. */
function ownPartOf({ letters, fingerprints }: Text, index: FingerprintIndex, holders: number): Own {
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
  const within = extentWithin(ranges);
  return { length: within({ start: 0, end: letters.length }), within };
}
