import type { Document } from '../../document/types.ts';
import type { Breakage } from './fences.ts';
import { isAnnouncement, isCode, isSentence, listLines, sliceLead } from './lines.ts';

/** A line that ends a sentence, or is a heading, a list item or a bold label. */
const ENDS_AS_MARKDOWN = /[。！？.!?:：][\s*」）)]*$|^\s*(?:[-*+#]|\d+\.)/;

/** Some writers indent a note, to have it shown in a box. */
const NOTE = /^\s*(?:※|(?:[注註]|Note)[:：])/i;

/** A line under which other dialects of Markdown indent prose: MkDocs's `!!! note` and `=== "Tab"`, or a definition. */
const CONTAINER = /(?:^|\n)(?:(?:!!!|\?\?\?\+?|===) |: )[^\n]*(?:\n(?:[ \t\r][^\n]*)?)*$/;
/** How far above an indented block that line is looked for. */
const CONTAINER_REACH = 600;

const CJK = /[ぁ-ヺ一-鿿가-힣]/;
const TAG = /<[^<>]*>/g;

/** Finds the blocks of indented code that hold sentences and no code. */
export function findIndentedProse(document: Document): Breakage[] {
  const { source, structure } = document;
  return structure.codeBlocks.flatMap(({ fence, start, end }): Breakage[] => {
    if (fence) return [];
    const lines = listLines(source, { start, end }).map(({ text }) => text);
    const lead = sliceLead(document, start);
    // A blank line ends HTML, and so makes code of the indented tags after it. They could also be an example of HTML.
    const isInHtml = lead.endsWith('>') && /^\s*</.test(lines[0] ?? '');
    const texts = isInHtml ? lines.map((line) => line.replace(TAG, '')) : lines;
    const sentence = texts.find(isSentence);
    if (!sentence || texts.some(isCode) || isAnnouncement(lead)) return [];
    // English in a Japanese article is what a program has printed.
    if (CJK.test(lead) && !CJK.test(sentence)) return [];
    // Lines that break in mid-sentence are pasted from a mail or a manual, and may be indented as a quotation.
    const isWrapped = lines.slice(0, -1).some((line) => !ENDS_AS_MARKDOWN.test(line));
    const isContained = CONTAINER.test(source.slice(Math.max(0, start - CONTAINER_REACH), start));
    const isDoubtful = isInHtml || isWrapped || isContained || NOTE.test(sentence);
    return [{ kind: 'indent', at: start, swallowed: [{ start, end }], isDoubtful }];
  });
}
