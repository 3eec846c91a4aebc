import { endOfLine, lastAtMost } from '../../platform/search.ts';
import { IGNORE, readComments } from '../comments.ts';
import { fieldsAmong, valueAt } from '../fields.ts';
import { MAX_NESTING } from '../limits.ts';
import { excerpt, located } from '../prose.ts';
import { outside } from '../ranges.ts';
import type { Document, Exemption, Field, Prose, Range } from '../types.ts';
import { type Literals, literalsIn } from './literals.ts';
import { type DataFormat, faultOf, parseData } from './parse.ts';
import { spelledBy } from './spelling.ts';
import { stringsOf } from './strings.ts';

/** What front matter or a data file adds to a document. `data` is undefined when it is empty or broken. */
export type Data = Pick<Document, 'data' | 'fields' | 'exemptions' | 'faults'>;

const TOO_MUCH = `This data nests more than ${MAX_NESTING} deep, or its aliases repeat too much text, so a part of it was not read. Flatten it.`;

/** Reads front matter or a data file. */
export function readData(base: Prose, format: DataFormat): Data {
  let data: unknown;
  try {
    data = parseData(base.text, format);
  } catch (error) {
    return { data, fields: [], exemptions: [], faults: located(base, [faultOf(error, base.text, format)]) };
  }

  // Most data is clean, and nobody asks where its strings are.
  let found: Literals | undefined;
  const literals = (): Literals => (found ??= literalsIn(base.text, format));

  function inSource({ path, prose }: Field): Field {
    let spelled: Prose | undefined;
    function locate(range: Range): Range {
      if (!spelled) {
        const { start, end } = literals().at(path) ?? { start: 0, end: base.text.length };
        spelled = spelledBy(excerpt(base, start, end), valueAt(data, path) as string);
      }
      return spelled.locate(prose.locate(range));
    }
    return { path, prose: { text: prose.text, locate } };
  }

  const { leaves, complete } = stringsOf(data);
  const { exemptions, faults } =
    format !== 'json' && base.text.includes(IGNORE)
      ? readIgnores(base.text, literals().all)
      : { exemptions: [], faults: [] };
  return {
    data,
    fields: fieldsAmong(leaves).map(inSource),
    exemptions: located(base, exemptions),
    faults: located(base, complete ? faults : [...faults, { start: 0, end: 0, message: TOO_MUCH }]),
  };
}

function readIgnores(text: string, literals: readonly Range[]): ReturnType<typeof readComments> {
  const hashes = Array.from(text.matchAll(/#/g), ({ index }) => ({ start: index, end: index }));
  const comments: Range[] = [];
  for (const { start } of outside(literals.map(withoutHeader), hashes)) {
    if (start >= (comments.at(-1)?.end ?? 0)) comments.push({ start, end: endOfLine(text, start) });
  }

  /** `key: | # comment` is the one place where a comment lies inside a literal. */
  function withoutHeader({ start, end }: Range): Range {
    return { start: /[|>]/.test(text.charAt(start)) ? Math.min(endOfLine(text, start), end) : start, end };
  }

  /** No comment fits between the lines of a string, so one that begins on an ignored line is ignored whole. */
  const starts = literals.map(({ start }) => start);
  function toEndOfString(exemption: Exemption): Exemption {
    return { ...exemption, end: Math.max(exemption.end, literals[lastAtMost(starts, exemption.end)]?.end ?? 0) };
  }

  const { exemptions, faults } = readComments(text, comments);
  return { exemptions: exemptions.map(toEndOfString), faults };
}
