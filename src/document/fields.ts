import { type Leaf, stringsOf } from './data/strings.ts';
import { isIdentifier } from './identifiers.ts';
import { readMarkup } from './markup/markup.ts';
import { visibleText } from './markup/visible.ts';
import { HIDDEN, withLineFeeds } from './prose.ts';
import { union } from './ranges.ts';
import type { Field, Prose } from './types.ts';

const SOMETHING_TO_READ = new RegExp(String.raw`[^\s${HIDDEN}]`);

/**
 * The strings of a value that hold text. `locate` gives offsets in the field's own string.
 *
 * This runs in users' servers, so nothing that it imports may need Node or load a parser.
 */
export function fieldsOf(data: unknown): Field[] {
  return fieldsAmong(stringsOf(data).leaves);
}

/** The same, for strings that are already collected. */
export function fieldsAmong(leaves: readonly Leaf[]): Field[] {
  const fields: Field[] = [];
  for (const { path, value } of leaves) {
    if (isIdentifier(value)) continue;
    const prose = proseOf(value);
    if (SOMETHING_TO_READ.test(prose.text)) fields.push({ path, prose });
  }
  return fields;
}

function proseOf(value: string): Prose {
  const base = withLineFeeds(value);
  const { hidden, foreign } = readMarkup(base.text, [{ kind: 'html', start: 0, end: base.text.length }]);
  return visibleText(base, union([...hidden, ...foreign]));
}
