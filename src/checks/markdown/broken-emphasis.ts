import type { DocumentContext, DocumentProblem, DocumentRule } from '../../core/rule.ts';
import { findEnclosing } from '../../document/ranges.ts';
import type { Document, Parser } from '../../document/types.ts';
import { matchesAt } from '../../platform/search.ts';
import { type Asterisks, canEnclose, dependsOnParser, groupRuns, listEnclosingParsers } from './asterisks.ts';

/** Reports `**` that was meant as bold and is published as asterisks. */
export const brokenEmphasis: DocumentRule<'broken-emphasis'> = {
  id: 'broken-emphasis',
  level: 'warning',
  description: '** that is published as asterisks',
  marks: 'passage',
  run(context) {
    const { document, origin } = context;
    // HTML that a loader stored was Markdown once. A built page would only repeat what its entries have been told.
    if (document.format === 'html' && origin.html === undefined) return [];
    return groupRuns(document).flatMap((runs) => checkBlock(context, runs));
  },
};

/** The two marks around one stretch of bold text. */
type Pair = [opener: Asterisks, closer: Asterisks];

const MESSAGES = {
  punctuation:
    "These ** are published as asterisks: Markdown can't begin or end bold text with punctuation that touches a " +
    'letter outside it. Move the punctuation out of the bold text, or use <strong>.',
  space: "These ** are published as asterisks: Markdown can't begin or end bold text with a space. Move it outside.",
  html: "These ** are published as asterisks: Markdown isn't read in a block of HTML. Use <strong>.",
  lone: 'This ** has no partner, so it is published as asterisks. Add the other one, delete it, or write \\*\\*.',
};

/** No bold text begins with a closing mark, ends with an opening one, or has nothing to read. */
const NOT_BOLD = /^\s*(?:[:：、。,，;；!！?？)）」』】\]]|\.(?!\w))|[(（「『【[]\s*$|^[^\p{L}\p{N}\p{S}]*$/u;

/** Two runs that stand in the same one of these places do the same job, so neither opens what the other closes. */
const SAME_JOB = [
  // Masks and signs of footnotes: 田中**（仮名）, Plan A** and Plan B**
  /(?<=[\p{L}\p{N}%])\*\*(?=$|[\s,.;()（])/uy,
  // Unpacked arguments and powers: **config, (1 + r)**years
  /(?<=^|[\s()])\*\*(?=[a-z_])/y,
  // Negative powers: x**-a + y**-b
  /(?<=[\w)])\*\*(?=-\w)/y,
  // Globs that begin with any folder
  /\*\*\//y,
];

/** It may be an operator, as in `base ** exponent`. */
const BETWEEN_WORDS = /(?<=[\w)] )\*\* /y;

/** A mark without a partner, where it can't be a masked word (f**k, 山田**さん) or the sign of a footnote (0.35**). */
const LONE =
  /(?<=^|[\s、。…「])\*\*(?=[A-Z「『【（(①-⑳ァ-ヺ一-鿿가-힣].{5})|(?<=[^\s\d*])\*\*(?=[:：])|(?<=[ぁ-ヺー一-鿿가-힣。）」):：])\*\* *$/my;

/** How far from a run its nearest letters are looked for. */
const SIDE = 16;

const CJK = /[\u2E80-\u9FFF\uAC00-\uD7AF\uF900-\uFAFF\uFF00-\uFFEF\uD840-\uD8BF]/;

/** Checks the runs of one paragraph, heading or cell. */
function checkBlock(context: DocumentContext, all: Asterisks[]): DocumentProblem[] {
  const { document, origin } = context;
  const runs = all.filter(({ start, end }) => end - start > 1);
  const published = runs.filter((run) => (origin.html === undefined ? run.isLiteral : isRendered(context, run)));
  // Beside an emoji, `isLiteral` says nothing of what the site's parser does.
  const isDisputed = (): boolean => runs.some((run) => dependsOnParser(document.source, run));
  if (published.length === 0 && !(origin.html === undefined && findSiteParser(context) && isDisputed())) return [];
  const isCjkFriendly =
    origin.html === undefined || isDisputed()
      ? origin.isCjkFriendly
      : runs.some((run) => run.isLiteral && !isRendered(context, run));
  const isFault = (pair: Pair): boolean => !(isCjkFriendly && needsOnlyCjkPlugin(document, pair));

  // Writers pair their marks in order. The parser may not: in `**A（a）**と**B（b）**です` it makes と bold.
  const inOrder = pairRuns(document, runs);
  if (inOrder.lone.length === 0) {
    // An asterisk that is left over could pair with another once these are gone.
    const isCertain = all.every(({ start, end, isLiteral }) => end - start > 1 || !isLiteral);
    const faults = inOrder.pairs.filter((pair) => isBroken(document, pair) && isFault(pair));
    return followSiteParser(context, faults).map((pair) => ({
      ...describePair(document, pair),
      suggestion: isCertain ? mend(document, pair) : undefined,
    }));
  }

  // With a mark too many, only those that the parser left as text can be trusted to belong together.
  const literal = published.filter(({ isLiteral }) => isLiteral);
  const { pairs, lone } = pairRuns(document, literal);
  return [
    ...followSiteParser(context, pairs.filter(isFault)).map((pair) => describePair(document, pair)),
    ...lone
      .filter(({ index }) => matchesAt(LONE, document.body.text, index))
      .map(({ start, end }) => ({ start, end, message: MESSAGES.lone })),
  ];
}

/** Pairs each run with the next, where what lies between them could be bold text. */
function pairRuns({ body }: Document, runs: Asterisks[]): { pairs: Pair[]; lone: Asterisks[] } {
  const pairs: Pair[] = [];
  const lone: Asterisks[] = [];
  let opener: Asterisks | undefined;
  for (const run of runs) {
    if (opener && couldBeBold(body.text, [opener, run])) {
      pairs.push([opener, run]);
      opener = undefined;
    } else {
      if (opener) lone.push(opener);
      opener = run;
    }
  }
  return { pairs, lone: opener ? [...lone, opener] : lone };
}

function couldBeBold(text: string, [opener, closer]: Pair): boolean {
  const length = opener.end - opener.start;
  const inner = text.slice(opener.index + length, closer.index);
  if (length !== closer.end - closer.start || NOT_BOLD.test(inner)) return false;
  if (SAME_JOB.some((job) => [opener, closer].every(({ index }) => matchesAt(job, text, index)))) return false;
  // More asterisks mask a word or decorate one, as in `*** NOTE ***`.
  return length === 2 || (length === 3 && inner === inner.trim());
}

/** A pair that is right in itself may have lost one mark to a wrong pair, and works again once that is mended. */
function isBroken(document: Document, pair: Pair): boolean {
  return pair.every(({ isLiteral }) => isLiteral) || listParsers(document, pair).length < 2;
}

function listParsers({ source }: Document, [opener, closer]: Pair): Parser[] {
  return opener.isInHtml ? [] : listEnclosingParsers(source, opener.end - 2, closer.start);
}

/** The parser whose view of emoji decides. A CJK-friendly plugin has a view of its own. */
function findSiteParser({ document, origin }: DocumentContext): Parser | undefined {
  return origin.isCjkFriendly ? undefined : origin.parsers?.[document.format];
}

/** Leaves out the pairs that the site's parser makes bold. If it isn't known, either will do, unless another pair fails in both. */
function followSiteParser(context: DocumentContext, broken: Pair[]): Pair[] {
  const own = findSiteParser(context);
  const sure = broken.filter((pair) => {
    const parsers = listParsers(context.document, pair);
    return parsers.length !== 1 || (own ? parsers[0] !== own : pair.every((run) => isRendered(context, run)));
  });
  return own || sure.length === 0 ? sure : broken;
}

function describePair({ source }: Document, [opener, closer]: Pair): DocumentProblem {
  const inner = source.slice(opener.end, closer.start);
  const cause = opener.isInHtml ? 'html' : inner === inner.trim() ? 'punctuation' : 'space';
  return { start: opener.start, end: closer.end, message: MESSAGES[cause] };
}

/** The same words in bold, spelt so that every parser agrees, if there is no doubt about what was meant. */
function mend(document: Document, pair: Pair): string | undefined {
  const { source, format } = document;
  const [opener, closer] = pair;
  const inner = source.slice(opener.end, closer.start);
  const words = inner.trim();
  const isAtLineEnd = /^\s*[\r\n]|[\r\n][\s>]*$/.test(inner);
  const isOperator = matchesAt(BETWEEN_WORDS, source, opener.start);
  if (opener.end - opener.start > 2 || isAtLineEnd || isOperator || crossesMarkup(document, pair)) return undefined;

  // A space moves to the outside, unless there is one: it may be all that parts two words.
  const before = source.slice(Math.max(0, opener.start - 2), opener.start);
  const after = source.slice(closer.end, closer.end + 2);
  const lead = /\S$/.test(before) ? inner.slice(0, inner.search(/\S/)) : '';
  const trail = /^\S/.test(after) ? inner.slice(inner.trimEnd().length) : '';
  const bold = `${lead}**${words}**${trail}`;
  const at = before.length + lead.length;
  if (words !== inner && !opener.isInHtml && canEnclose(before + bold + after, at, at + 2 + words.length)) return bold;
  // Markdoc shows HTML as text.
  return format === 'markdoc' ? undefined : `${lead}<strong>${words}</strong>${trail}`;
}

/** Whether an element around a pair's text could overlap a link, other emphasis or a tag, or lie in an attribute. */
function crossesMarkup({ source, structure }: Document, [opener, closer]: Pair): boolean {
  const outsideCode = source.slice(opener.end, closer.start).replace(/`[^`]*`/g, '');
  const isInTag = opener.isInHtml && source.lastIndexOf('<', opener.start) > source.lastIndexOf('>', opener.start);
  const findOther = ({ start }: Asterisks): unknown => {
    const emphasis = findEnclosing(structure.emphases, start);
    return emphasis?.kind === 'strong' ? undefined : emphasis;
  };
  return (
    isInTag ||
    /<\/?[a-z>]/i.test(outsideCode) ||
    findOther(opener) !== findOther(closer) ||
    findEnclosing(structure.links, opener.start) !== findEnclosing(structure.links, closer.start)
  );
}

/** Whether a CJK-friendly plugin makes a pair work. It lets a CJK character on either side of a mark count as a boundary. */
function needsOnlyCjkPlugin({ source }: Document, [opener, closer]: Pair): boolean {
  const pad = ({ start, end }: Asterisks): string =>
    CJK.test(source.slice(Math.max(0, start - 2), end + 1)) ? ' ' : '';
  const before = source.slice(Math.max(0, opener.start - 2), opener.start) + pad(opener);
  const text = `${before}**${source.slice(opener.end, closer.start)}**`;
  const after = pad(closer) + source.slice(closer.end, closer.end + 2);
  return !opener.isInHtml && canEnclose(text + after, before.length, text.length - 2);
}

/** Whether a run is still asterisks in the rendered HTML, going by the letters before or after it. */
function isRendered({ document, once }: DocumentContext, run: Asterisks): boolean {
  const rendered = once(listRenderedRuns);
  return describeSides(document.body.text, run.index).some((side) => rendered.has(side));
}

function listRenderedRuns({ origin: { html = '' } }: DocumentContext): Set<string> {
  const text = html.replace(/<(pre|code)\b.*?(?:<\/\1>|$)|<[^<>]*>|&#?\w+;/gs, '');
  return new Set(Array.from(text.matchAll(/\*{2,}/g), ({ index }) => describeSides(text, index)).flat());
}

/** The nearest letters on each side of a run. Punctuation is left out, since plugins change quotation marks and dashes. */
function describeSides(text: string, index: number): string[] {
  const [before = '', after = ''] = [text.slice(Math.max(0, index - SIDE), index), text.slice(index, index + SIDE)].map(
    (side) => side.replace(/[^\p{L}\p{N}]/gu, ''),
  );
  return [`${before.slice(-2)}**`, `**${after.slice(0, 2)}`];
}
