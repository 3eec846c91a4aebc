import { withOnce } from '../../core/rule.ts';
import { HIDDEN, rewrite, toProse } from '../../document/prose.ts';
import { union } from '../../document/ranges.ts';
import type { Document, Range } from '../../document/types.ts';
import { type Article, type Metadata, readMetadata } from '../articles/index.ts';
import { type Fingerprints, fingerprint } from './fingerprints.ts';
import { type Letters, makeLetterLocator, toLetters } from './letters.ts';

/** What is kept of an article while its edition is compared. Its document would take too much memory. */
export interface ArticleText {
  article: Article;
  metadata: Metadata;
  letters: Letters;
  fingerprints: Fingerprints;
  hasIgnoreComments: boolean;
  /** Reads the article again, for a closer look at what it shares. */
  open(): OpenArticle;
}

/** One of the texts that are being compared. */
export interface Text extends ArticleText {
  /** Its place among them, oldest first. */
  id: number;
}

/** An article that was read again. A digest is set beside every article in it, so work on it is shared by `once`. */
export interface OpenArticle {
  document: Document;
  once<Result>(work: (article: OpenArticle) => Result): Result;
}

/** One original is looked at beside each of its copies in turn, so a few articles are worth keeping open. */
const MAX_OPEN = 8;

/** A line in a list of links is a title and a few words about it. A longer one is a paragraph that has a link in it. */
const MAX_LINK_LINE = 200;

/** Stands for each character of a link while a line is looked at. */
const LINK = '\uFFFB';

const LINK_ITEM = new RegExp(
  [
    String.raw`^[・\s*_]*${LINK}+[*_]*(?:$|[-–—:：|(（\s])`, // [Title](url): a few words
    String.raw`^[^。]*[:：][\s*_]*(?:${LINK}+|${HIDDEN})[\s*_]*$`, // Title: url
  ].join('|'),
);
const ITEM_MARKER = /^[\s>]*(?:[-*+] |\d+[.)] |(?=・))/;
const LINE_OR_CELL = /^[^|\n].*|(?<=\|)[^|\n]+/gm;
const LETTER = /[\p{L}\p{N}]/u;

/** Returns a function that reads an article for comparison. */
export function makeTextReader(): (article: Article) => ArticleText {
  const open = makeOpener();
  return (article) => {
    const document = article.read();
    const metadata = readMetadata(article, document);
    // A draft is as unpublished as an unread file, so it too takes the finding whatever its date.
    metadata.unread ||= metadata.draft;
    const letters = readLetters(document);
    const hasIgnoreComments = document.exemptions.some(({ by }) => by === 'comment');
    return {
      article,
      metadata,
      letters,
      fingerprints: fingerprint(letters),
      hasIgnoreComments,
      open: () => open(article),
    };
  };
}

/** Returns a function that opens articles, and keeps the last few open. */
function makeOpener(): (article: Article) => OpenArticle {
  // An array, because the tables that a `Map` discards keep their documents alive until a full collection.
  const recent: { article: Article; opened: OpenArticle }[] = [];
  return (article) => {
    const at = recent.findIndex((each) => each.article === article);
    const [known] = at === -1 ? [] : recent.splice(at, 1);
    const opened = known?.opened ?? withOnce<OpenArticle>({ document: article.read() });
    if (recent.push({ article, opened }) > MAX_OPEN) recent.shift();
    return opened;
  };
}

/** The letters by which an article is compared: its body without code, URLs and lists of links. */
export function readLetters(document: Document): Letters {
  return toLetters(blankLinkLists(document));
}

/** Where a range of a text's letters lies in its source. */
export function locateInSource(text: Text, range: Range): Range {
  return text.open().document.body.locate(locateInProse(text, range));
}

/** Where a range of a text's letters lies in its prose. */
export function locateInProse(text: Text, range: Range): Range {
  return text.open().once(makeProseLocator)(range);
}

function makeProseLocator({ document }: OpenArticle): (range: Range) => Range {
  return makeLetterLocator(blankLinkLists(document));
}

/** The prose of a body, with spaces over each line that only points elsewhere, so that offsets stay as they were. */
export function blankLinkLists({ body, structure }: Document): string {
  const overwrite = (ranges: Range[], filler: string): string =>
    rewrite(
      body,
      ranges.map(({ start, end }) => ({ start, end, text: filler.repeat(end - start) })),
    ).text;
  const marked = overwrite(union(structure.links.map((link) => toProse(body, link))), LINK);
  const lines = [...marked.matchAll(LINE_OR_CELL)]
    .filter(([line]) => onlyPointsElsewhere(line))
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
  return overwrite(union(lines), ' ');
}

function onlyPointsElsewhere(line: string): boolean {
  if (line.includes(LINK) && !LETTER.test(line)) return true;
  const marker = ITEM_MARKER.exec(line)?.[0];
  const text = line.slice(marker?.length);
  return marker !== undefined && text.length <= MAX_LINK_LINE && LINK_ITEM.test(text);
}
