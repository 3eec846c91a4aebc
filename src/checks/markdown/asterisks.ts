import { findEnclosing } from '../../document/ranges.ts';
import type { Document, Parser, Range } from '../../document/types.ts';
import { groupBy } from '../../platform/order.ts';
import { matchesAt } from '../../platform/search.ts';

/** Asterisks in a row, outside code. */
export interface Asterisks extends Range {
  /** Where it begins in the body's text. */
  index: number;
  /** The parser took it for text, and not for emphasis. */
  isLiteral: boolean;
  /** It is in a block of HTML, where Markdown isn't read at all. */
  isInHtml: boolean;
}

/**
 * CommonMark's test of an opening and a closing `**`: no space on its inner side, and punctuation there only if there is
 * punctuation or a space on its outer side. Parsers differ on whether an emoji is punctuation, so it never helps.
 */
const PUNCTUATION = String.raw`[\p{P}\p{S}]`;
const BOUNDARY = String.raw`(?:\s|(?=[\0-\uFFFF])${PUNCTUATION})`;
const OPENS = String.raw`(?:\*\*(?!\s|${PUNCTUATION})|(?<=^|${BOUNDARY})\*\*(?=\S))`;
const CLOSES = String.raw`(?:(?<!\s|${PUNCTUATION})\*\*|(?<=\S)\*\*(?=$|${BOUNDARY}))`;

const PARSERS = ['remark', 'satteri'] as const;
/** The symbols that take two UTF-16 units. The parsers agree on shorter ones, such as ✅. */
const EMOJI = new RegExp(String.raw`(?![\0-\uFFFF])${PUNCTUATION}`, 'gu');

/** A bare address runs on to the next space, and takes a closing mark with it: `**https://example.org**です`. */
const IN_ADDRESS = String.raw`(?=\*\*\S)(?<=(?<!\]\()https?://\S{0,200})`;

const OPENER = new RegExp(OPENS, 'uy');
const CLOSER = new RegExp(`(?!${IN_ADDRESS})${CLOSES}`, 'uy');

/** Asterisks that are meant as asterisks. */
const MEANT = new RegExp(
  [
    // A glob: src/**/*.md
    /(?<=[\w}.]\/)\*+|\*+(?=\/(?:\*|[\w-]*\.\w))/,
    // A power: 2**10, x ** y
    /(?<=[\w)])\*\*(?=-?\d|\(|[a-z]\b)|(?<=[\w)] )\*\*(?= (?:-?\d|\(|[a-z]\b))/,
    // Python's keyword arguments
    /\*\*(?=kw|(?:args|opts|options|params)\b(?!\*))/,
    // The mark itself, spoken of: 「**」, ** で囲む
    /(?<=[「（("“'])\*+(?=[」）)"”'])(?<!\*\*[^*\n]{0,80}["']\*+)|\*+(?= [でとをはがのに][^ぁ-ゖ])|(?<=\s)\*+(?=[でとをに][囲挟])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);

/** Whether the `**` at one offset of a text can open bold text, and the one at another can close it, in both parsers. */
export function canEnclose(text: string, opener: number, closer: number): boolean {
  return matchesAt(OPENER, text, opener) && matchesAt(CLOSER, text, closer);
}

/** The parsers in which one `**` can open bold text and the other can close it. */
export function listEnclosingParsers(text: string, opener: number, closer: number): Parser[] {
  const start = Math.max(0, opener - 2);
  const around = text.slice(start, closer + 4);
  return PARSERS.filter((parser) => canEnclose(replaceEmoji(around, parser), opener - start, closer - start));
}

/** Whether a run can open or close bold text in one parser, and not in the other. */
export function dependsOnParser(source: string, { start, end }: Range): boolean {
  const around = `${source.slice(Math.max(0, start - 2), start).padStart(2)}**${source.slice(end, end + 2)}`;
  return [OPENER, CLOSER].some(
    (job) => PARSERS.filter((parser) => matchesAt(job, replaceEmoji(around, parser), 2)).length === 1,
  );
}

/** remark looks at UTF-16 units, so it takes 🔥 for two letters. satteri takes it for punctuation. */
function replaceEmoji(text: string, parser: Parser): string {
  return text.replace(EMOJI, parser === 'remark' ? 'xx' : '!!');
}

/** The runs of each paragraph, heading, cell and line of HTML, without those that are escaped or meant as asterisks. */
export function groupRuns({ source, format, structure, body }: Document): Asterisks[][] {
  const { paragraphs, headings, tableCells, texts, images } = structure;
  const runs: { run: Asterisks; group: Range | number }[] = [];
  let line = 0;
  for (const { 0: text, index } of body.text.matchAll(/\n|\\.|\*+/g)) {
    if (text === '\n') line++;
    if (!text.startsWith('*')) continue;
    const { start, end } = body.locate({ start: index, end: index + text.length });
    // A character reference is an escape too, and an image's description loses its marks.
    if (source.slice(start, end) !== text || findEnclosing(images, start)) continue;
    const block =
      findEnclosing(paragraphs, start) ?? findEnclosing(headings, start) ?? findEnclosing(tableCells, start);
    // MDX has text outside paragraphs, in an element on one line. The rest is a component's attribute, which it may render.
    const isInHtml = !block && format !== 'mdx' && format !== 'markdoc';
    if (!block && !isInHtml && !findEnclosing(texts, start)) continue;
    // The middle of `***a**` tells that it is bold with one asterisk left over.
    const isLiteral = !block || findEnclosing(texts, (start + end) >> 1) !== undefined;
    if (isLiteral && matchesAt(MEANT, body.text, index)) continue;
    runs.push({ run: { start, end, index, isLiteral, isInHtml }, group: block ?? line });
  }
  return Array.from(groupBy(runs, ({ group }) => group).values(), (members) => members.map(({ run }) => run));
}
