import { type JoinedDocument, shift } from '../../core/joined-document.ts';
import { holdsCode } from '../../document/identifiers.ts';
import { parseHtml } from '../../document/markup/html.ts';
import { toProse, verbatim } from '../../document/prose.ts';
import { findEnclosing } from '../../document/ranges.ts';
import type { Document, Prose, Range } from '../../document/types.ts';
import { groupBy } from '../../platform/order.ts';
import { findPathLanguage, type Language, parseLocale } from '../language/index.ts';
import { type Agreement, compare, findAnchor, type Shown } from './compare.ts';
import type { TracedFile } from './sources.ts';

/** The place in a source that a page's text comes from. */
export interface Trace extends Range {
  source: TracedFile;
  document: JoinedDocument;
  /** The edition that this place is for, by its file's path or by a dictionary's key. */
  locale?: Language;
}

/** Where a page's text comes from. If the check of an entry has `covered` it, the entry's result stands. */
export type Provenance = 'covered' | Trace[];

/** A place where a source has an anchor. */
interface AnchorPlace {
  source: TracedFile;
  document: Document;
  /** The source's text, or a part of it with its escapes decoded. */
  prose: Prose;
  at: number;
}

/** An occurrence that a page's text may have come from. */
type Candidate = Trace & Agreement;

/** A frequent word occurs in thousands of entries. Those that go on for this long as the page does are tried first. */
const OPENING_LENGTH = 8;

const ESCAPE = /&#|\\[uUx]/;
/** What opens one language's part of a dictionary: `ja: {`, `"zh-CN":`, `const ko =`, `lang === 'ko' ?`. */
const LOCALE_KEY = /(?<![\w-])([a-z]{2}(?:[-_][A-Za-z]{2,4})?)["']?\s*[:=?]/g;
const COMMENT_OPENER = /^\s*(?:\/\/|\{?\/?\*)/;

/** Reads the sources once, for all that pages show. The returned function tells where one of those comes from. */
export function makeTracer(
  sources: TracedFile[],
  all: Shown[],
  editions: Language[],
): (shown: Shown, language: Language) => Provenance {
  const occurrences = findOccurrences(sources, new Set(all.map(findAnchor)));

  return (shown, language) => {
    const { everywhere = [], outsideContent = [], byOpening } = occurrences.get(findAnchor(shown)) ?? {};
    const likeliest = byOpening?.get(shown.block.slice(shown.start, shown.start + OPENING_LENGTH));
    if (likeliest && choose(shown, [...likeliest, ...outsideContent]) === 'covered') return 'covered';
    const traces = choose(shown, everywhere);
    if (traces === 'covered') return traces;

    // A dictionary has the same Chinese word under `zh`, where it is right.
    const places = traces.map((trace) => ({ ...trace, locale: findLocale(trace, editions) }));
    const inLanguage = places.filter(({ locale }) => !locale || locale.script === language.script);
    return inLanguage.length > 0 ? inLanguage : places.slice(0, 1);
  };
}

/** The occurrences of one anchor. `byOpening` has those in content. */
interface Occurrences {
  everywhere: AnchorPlace[];
  outsideContent: AnchorPlace[];
  byOpening: Map<string, AnchorPlace[]>;
}

function findOccurrences(sources: TracedFile[], anchors: Set<string>): Map<string, Occurrences> {
  const escapeAll = (text: string): string =>
    [...text].map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join('');
  // A class of first characters is found far faster than thousands of alternatives, and lets anchors overlap.
  const byInitial = groupBy(anchors, (anchor) => (/^\w/.test(anchor) ? anchor : ([...anchor][0] ?? '')));
  const [words, letters] = [true, false].map((isWord) =>
    [...byInitial.keys()].filter((key) => /^\w/.test(key) === isWord),
  );
  const initials = new RegExp(
    [`[${escapeAll(letters?.join('') ?? '')}]`, ...(words ?? []).map((word) => `\\b${word}\\b`)].join('|'),
    'gu',
  );

  const found = new Map([...anchors].map((anchor): [string, AnchorPlace[]] => [anchor, []]));
  for (const source of anchors.size > 0 ? sources : []) {
    const document = source.read();
    const decoded = ESCAPE.test(document.source) ? listProse(document) : [];
    for (const prose of [verbatim(document.source), ...decoded]) {
      for (const { 0: initial, index: at } of prose.text.matchAll(initials)) {
        for (const anchor of byInitial.get(initial) ?? []) {
          if (prose.text.startsWith(anchor, at)) found.get(anchor)?.push({ source, document, prose, at });
        }
      }
    }
  }

  const isContent = ({ source }: AnchorPlace): boolean => source.kind === 'content';
  return new Map(
    [...found].map(([anchor, everywhere]) => [
      anchor,
      {
        everywhere,
        outsideContent: everywhere.filter((each) => !isContent(each)),
        byOpening: groupBy(everywhere.filter(isContent), ({ prose, at }) => prose.text.slice(at, at + OPENING_LENGTH)),
      },
    ]),
  );
}

/** Picks the places that agree best with the page. */
function choose(shown: Shown, occurrences: AnchorPlace[]): Provenance {
  const candidates = occurrences.flatMap(({ source, document, prose, at }): Candidate | [] => {
    const match = compare(shown, prose.text, at);
    return match ? { source, document, ...match, ...prose.locate({ start: at, end: match.end }) } : [];
  });
  const longest = keepBest(candidates, ({ shared }) => shared);
  const {
    content = [],
    code = [],
    other = [],
  } = Object.fromEntries(
    groupBy(
      keepBest(longest, ({ edges }) => edges),
      ({ source }) => source.kind,
    ),
  );

  // A component that has the same sentence as an entry has a leak of its own. One word in common may be a tag's name.
  const written = code.filter((candidate) => !isMarked(candidate));
  if (content.length > 0 && !written.some(({ hasContext }) => hasContext)) {
    const isAccounted = longest.some((each) => each.source.kind === 'content' && isCovered(each, shown));
    if (isAccounted) return 'covered';
    // An entry that has the word only in its code is the less likely source.
    if (written.length === 0) return content.flatMap(moveToFile);
  }
  return [written, other, code].find(({ length }) => length > 0) ?? [];
}

function keepBest(candidates: Candidate[], measure: (candidate: Candidate) => number): Candidate[] {
  const most = candidates.reduce((best, each) => Math.max(best, measure(each)), 0);
  return candidates.filter((each) => measure(each) === most);
}

/** The same place in an entry's file. It has none if the text is only in what Astro stores. */
function moveToFile(trace: Trace): Trace | [] {
  const { source, document } = trace;
  if (!source.hasFile) return [];
  if (!document.entryTexts) return trace;
  const entryText = document.entryTexts.findLast(({ start }) => start <= trace.start);
  return entryText?.document && !entryText.field
    ? { ...shift(trace, -entryText.start), document: entryText.document }
    : [];
}

/** Whether the check of an entry read this place, or left it out as the code that its author says it is. */
function isCovered(place: Trace, shown: Shown): boolean {
  const { document } = place;
  const anchor = findAnchor(shown);
  const isRead = (prose: Prose): boolean => {
    if (!prose.text.includes(anchor)) return false;
    const { start, end } = toProse(prose, place);
    return prose.text.slice(start, end).includes(anchor);
  };
  if (listProse(document).some(isRead) || findEnclosing(document.structure.inlineCode, place.start)) return true;

  // An excerpt may run on into a block of code. A block that is all of the fence was made into prose by a plugin.
  const code = findEnclosing(document.structure.codeBlocks, place.start);
  if (!code?.fence || place.start < code.content.start) return false;
  const keepLetters = (text: string): string => text.replace(/\P{L}/gu, '');
  return !keepLetters(document.source.slice(code.content.start, code.content.end)).includes(keepLetters(shown.block));
}

function listProse({ fields, body }: Document): Prose[] {
  return [...fields.map(({ prose }) => prose), body];
}

/** Whether a place in a component is in a comment, a code element or an element with `lang`, and so not what a page shows. */
function isMarked({ document: { source }, start }: Trace): boolean {
  const { comments, elements } = parseHtml(source);
  const marked = elements.filter(({ name, lang }) => holdsCode(name) || (/^[a-z]/.test(lang ?? '') && name !== 'html'));
  const lineStart = source.lastIndexOf('\n', start) + 1;
  return (
    [comments, marked].some((ranges) => findEnclosing(ranges, start)) ||
    COMMENT_OPENER.test(source.slice(lineStart, start))
  );
}

/** The edition that a file's path names, or else the last key before a place that names one. `id:` is seldom Indonesian. */
function findLocale({ source, document, start }: Trace, editions: Language[]): Language | undefined {
  const keys = source.kind === 'content' ? [] : [...document.source.slice(0, start).matchAll(LOCALE_KEY)];
  const isEdition = (language?: Language): boolean =>
    editions.some((edition) => edition.tag.slice(0, 2) === language?.tag.slice(0, 2));
  return findPathLanguage(source) ?? keys.map(([, key = '']) => parseLocale(key)).findLast(isEdition);
}
