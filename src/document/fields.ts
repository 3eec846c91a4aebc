import type { Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Leaf } from './data/strings.ts';
import { isText } from './identifiers.ts';
import { readTree } from './markdown/tree.ts';
import { findLanguageRanges, isJapaneseTag } from './markup/lang.ts';
import { findVisibleText } from './markup/markup.ts';
import { HIDDEN, verbatim, withLineFeeds } from './prose.ts';
import type { Field, Prose } from './types.ts';

// The refinement runs this module in users' servers, so nothing that it imports may need Node or native code.

/** Markdown hides nothing of a text that has no backtick, tag, fence, link's address or dollar sign. */
const MARKUP = /[`<$]|~~~|\]\(/;
/** The parser's time grows with the square of a paragraph's brackets. Past this many, all of a field is read as text. */
const MAX_BRACKETS = 1_000;
/** A lone の may belong to a Chinese name, such as 奈雪の茶. */
const JAPANESE_PROSE = /[ぁ-ゖ]{2}/;
const SOMETHING_TO_READ = new RegExp(String.raw`[^\s${HIDDEN}]`);

/** The strings that hold text, as fields. `locate` gives offsets in the field's own string. */
export function readFields(leaves: readonly Leaf[]): Field[] {
  return leaves
    .filter(({ path, value }) => isText(path.findLast((key) => typeof key === 'string') ?? '', value))
    .map(({ path, value }) => ({ path, prose: readField(value) }))
    .filter(({ prose }) => SOMETHING_TO_READ.test(prose.text));
}

function readField(value: string): Prose {
  const base = withLineFeeds(verbatim(value));
  if (!MARKUP.test(value) || hasTooManyBrackets(base.text)) return findVisibleText(base, { hidden: [], elements: [] });
  const { hidden, elements } = readTree(parseField(base.text), base.text);
  // A field has no exemptions, so what it marks as another language is hidden. Japanese under a wrong mark is not.
  const foreign = findLanguageRanges(elements).filter(
    ({ start, end, lang }) => !isJapaneseTag(lang) && !JAPANESE_PROSE.test(base.text.slice(start, end)),
  );
  return findVisibleText(base, { hidden: hidden.concat(foreign), elements });
}

function hasTooManyBrackets(text: string): boolean {
  return text.split('\n\n').some((paragraph) => paragraph.split('[').length > MAX_BRACKETS);
}

/** Parses a field's Markdown in pure JavaScript. GFM would take longer to set up than to parse, and hides nothing more. */
function parseField(text: string): Root {
  // The parser would drop a BOM, and count its offsets from after it.
  return fromMarkdown(text.replace(/^\uFEFF/, 'x'), {
    // A field may be indented for its file's sake. Emphasis, lists and quotations hide nothing, and take quadratic time.
    // Without GFM, the footnote `[^1]: 注です。` would pass for a link's definition.
    extensions: [{ disable: { null: ['codeIndented', 'attention', 'list', 'blockQuote', 'definition'] } }],
  });
}

/** The value at a field's path, if there is one. */
export function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((parent: unknown, key) => Object(parent)[key], data);
}
