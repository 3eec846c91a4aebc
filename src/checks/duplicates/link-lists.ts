/** What stands in prose for a link's URL, a bare URL, code or a tag. */
const OBJECT = '\uFFFC';

/** A line in a list of links is a title and a few words about it. A longer one is a paragraph that has a link in it. */
const MAX_LINE = 200;

const MARKER = String.raw`(?:[-*+・]|\d+[.)])`;
const LINK = String.raw`[*_]*\[[^\n]*?\]${OBJECT}[*_]*`;
const LINK_LINE = new RegExp(
  [
    String.raw`^[\s>]*${MARKER}\s*${LINK}(?:\s*$|\s*[-–—:：|(（]|\s)`, // - [Title](url): a few words
    String.raw`^[\s>]*${MARKER}[^。]*[:：]\s*(?:${LINK}|${OBJECT})\s*$`, // - Title: url
    String.raw`^[\s>|*_]*(?:\[[^[\]]*\]${OBJECT}[*_\s|/,、・]*)+$`, // [Previous](url) | [Next](url)
  ].join('|'),
);

/** Overwrites with spaces each line of prose that only points elsewhere, so that offsets stay as they were. */
export function blankLinkLists(prose: string): string {
  let blanked = '';
  let copied = 0;
  for (let object = prose.indexOf(OBJECT); object !== -1; ) {
    const start = prose.lastIndexOf('\n', object) + 1;
    const newline = prose.indexOf('\n', object);
    const end = newline === -1 ? prose.length : newline;
    if (end - start <= MAX_LINE && LINK_LINE.test(prose.slice(start, end))) {
      blanked += prose.slice(copied, start) + ' '.repeat(end - start);
      copied = end;
    }
    object = prose.indexOf(OBJECT, end);
  }
  return blanked + prose.slice(copied);
}
