import { type Place, WHOLE_FILE } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import type { SiteProblem } from '../../core/rule.ts';
import { HIDDEN } from '../../document/prose.ts';
import type { Document, Prose } from '../../document/types.ts';

/** A text that is compared with others. It is read on demand, so that a large site never sits in memory at once. */
export interface Article {
  /** As in a finding. */
  file: string;
  /** Articles are compared within a collection; an unread file counts with its likely one. Absent outside a site. */
  collection?: string;
  /** No loader reads it. */
  unread?: boolean;
  /** Its path below a folder named on the command line. Whoever names `drafts/`, or `v1/` and `v2/`, wants them compared. */
  below?: string;
  read(): Document;
  /** For an article in a field of a data file, where that field begins. Every finding about it points there. */
  placeField?(): Place;
}

/** Enough of a first line to know it by. */
const FIRST_LINE = new RegExp(`[^\\s${HIDDEN}#][^\\n${HIDDEN}]{0,79}`, 'u');

/** Where a finding about a whole article points: its title, or else its first line. */
export function placeTitle(article: Article, document: Document): Place {
  const title = document.fields.find(({ path }) => path.length === 1 && path[0] === 'title');
  return article.placeField?.() ?? placeFirstLine(title?.prose ?? document.body, document);
}

/** Where the first line of some prose lies in its document. */
export function placeFirstLine(prose: Prose, { source }: Document): Place {
  const line = FIRST_LINE.exec(prose.text);
  if (!line) return WHOLE_FILE;
  const range = prose.locate({ start: line.index, end: line.index + line[0].trimEnd().length });
  // A slice of a string keeps the whole source alive, and a clone doesn't.
  return structuredClone(makePlacer(source)(range));
}

/** Two collections may read the same files. A pair of those is still reported once. */
export function keepDistinct(problems: SiteProblem[]): SiteProblem[] {
  return [...new Map(problems.map((each) => [[each.file, each.place?.line, each.other?.file].join(), each])).values()];
}
