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

/** What may begin code, a tag, a link's address or maths. Most fields are plain words, and need no parser. */
const MARKUP = /[`<]|~~~|\][(:]|\$[^$]*\$(?!\d)/;
/** What may belong to a character reference, an address, a path or a CRLF. */
const NOT_PLAIN = /[&@\r/\\]|www\./i;
/** A lone の may belong to a Chinese name, such as 奈雪の茶. */
const JAPANESE_PROSE = /[ぁ-ゖ]{2}/;
const SOMETHING_TO_READ = new RegExp(String.raw`[^\s${HIDDEN}]`);

/** The strings that hold text, as fields. `locate` gives offsets in the field's own string. */
export function readFields(leaves: readonly Leaf[], parse: (text: string) => Root): Field[] {
  return leaves
    .filter(({ path, value }) => isText(path.findLast((key) => typeof key === 'string') ?? '', value))
    .map(({ path, value }) => ({ path, prose: readField(value, parse) }))
    .filter(({ prose }) => SOMETHING_TO_READ.test(prose.text));
}

function readField(value: string, parse: (text: string) => Root): Prose {
  const hasMarkup = MARKUP.test(value);
  if (!hasMarkup && !NOT_PLAIN.test(value)) return verbatim(value);
  const base = withLineFeeds(verbatim(value));
  if (!hasMarkup) return findVisibleText(base, { hidden: [], elements: [] });
  const { hidden, elements } = readTree(parse(base.text), base.text);
  // A field has no exemptions, so what it marks as another language is hidden. Japanese under a wrong mark is not.
  const foreign = findLanguageRanges(elements).filter(
    ({ start, end, lang }) => !isJapaneseTag(lang) && !JAPANESE_PROSE.test(base.text.slice(start, end)),
  );
  return findVisibleText(base, { hidden: hidden.concat(foreign), elements });
}

/** Parses a field's Markdown in pure JavaScript. GFM would take longer to set up than to parse, and hides nothing more. */
export function parseField(text: string): Root {
  // The parser would drop a BOM, and count its offsets from after it.
  return fromMarkdown(text.replace(/^\uFEFF/, 'x'), {
    // A field may be indented for its file's sake. Emphasis hides nothing, and takes quadratic time to pair.
    // Without GFM, the footnote `[^1]: 注です。` would pass for a link's definition.
    extensions: [{ disable: { null: ['codeIndented', 'attention', 'definition'] } }],
  });
}

/** The value at a field's path, if there is one. */
export function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((parent: unknown, key) => Object(parent)[key], data);
}
