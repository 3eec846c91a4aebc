import { withOnce } from '../../core/rule.ts';
import { HIDDEN } from '../../document/prose.ts';
import type { Document, Range } from '../../document/types.ts';
import type { Article, Metadata } from '../articles/index.ts';
import type { Fingerprints } from './fingerprints.ts';
import { type Letters, makeLetterLocator, toLetters } from './letters.ts';

/** What is kept of an article while its edition is compared. Its document would take too much memory. */
export interface Text {
  /** Its place in the edition, oldest first. */
  id: number;
  metadata: Metadata;
  letters: Letters;
  fingerprints: Fingerprints;
  hasIgnoreComments: boolean;
  /** Reads the article again, for a closer look at what it shares. */
  open(): OpenArticle;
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

const MARKER = String.raw`(?:[-*+・]|\d+[.)])`;
const LINK = String.raw`[*_]*\[[^\n]*?\]${HIDDEN}[*_]*`;
const LINK_LINE = new RegExp(
  [
    String.raw`^[\s>]*${MARKER}\s*${LINK}(?:\s*$|\s*[-–—:：|(（]|\s)`, // - [Title](url): a few words
    String.raw`^[\s>]*${MARKER}[^。]*[:：]\s*(?:${LINK}|${HIDDEN})\s*$`, // - Title: url
    String.raw`^[\s>|*_]*(?:\[[^[\]]*\]${HIDDEN}[*_\s|/,、・]*)+$`, // [Previous](url) | [Next](url)
  ].join('|'),
);

/** Returns a function that opens articles, and keeps the last few open. */
export function makeOpener(): (article: Article) => OpenArticle {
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

/** Where a range of a text's letters lies in its prose. */
export function locateInProse(text: Text, range: Range): Range {
  return text.open().once(makeProseLocator)(range);
}

function makeProseLocator({ document }: OpenArticle): (range: Range) => Range {
  return makeLetterLocator(blankLinkLists(document));
}

/** The prose of a body, with spaces over each line that only points elsewhere, so that offsets stay as they were. */
export function blankLinkLists({ body }: Document): string {
  const isLinkLine = (line: string): boolean =>
    line.length <= MAX_LINK_LINE && line.includes(HIDDEN) && LINK_LINE.test(line);
  return body.text.replace(/[^\n]+/g, (line) => (isLinkLine(line) ? ' '.repeat(line.length) : line));
}
