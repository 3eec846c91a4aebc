import { type Leaf, stringsOf } from './data/strings.ts';
import { isText } from './identifiers.ts';
import { skim } from './markdown/shortcut/skim.ts';
import { readMarkup } from './markup/markup.ts';
import { visibleText } from './markup/visible.ts';
import { HIDDEN, verbatim, withLineFeeds } from './prose.ts';
import { union } from './ranges.ts';
import type { Field, Prose } from './types.ts';

/** Most fields are a few plain words, with nothing in them that could begin markup, a reference or an address. */
const MARKUP = /[`~$<[&@\r/\\]|www\./i;
const SOMETHING_TO_READ = new RegExp(String.raw`[^\s${HIDDEN}]`);

/**
 * The strings of a value that hold text. `locate` gives offsets in the field's own string.
 *
 * This runs in users' servers, so nothing that it imports may need Node or load a parser.
 */
export function extractFields(data: unknown): Field[] {
  return fieldsAmong(stringsOf(data).leaves);
}

/** The same, for strings that are already collected. */
export function fieldsAmong(leaves: readonly Leaf[]): Field[] {
  const fields: Field[] = [];
  for (const { path, value } of leaves) {
    if (!isText(path.findLast((key) => typeof key === 'string') ?? '', value)) continue;
    const prose = proseOf(value);
    if (SOMETHING_TO_READ.test(prose.text)) fields.push({ path, prose });
  }
  return fields;
}

function proseOf(value: string): Prose {
  if (!MARKUP.test(value)) return verbatim(value);
  const base = withLineFeeds(value);
  // As in Markdoc, indented text is text. The shortcut's best guess has to do, since mdast is not at hand.
  const { hidden, foreign } = readMarkup(base.text, skim(base.text, 'markdoc').spans);
  return visibleText(base, union([...hidden, ...foreign]));
}

/** The value at a field's path, if there is one. */
export function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((parent: unknown, key) => Object(parent)[key], data);
}
