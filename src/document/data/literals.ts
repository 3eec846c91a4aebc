import { endOfMatch } from '../../platform/search.ts';
import { valueAt } from '../fields.ts';
import type { Field, Range } from '../types.ts';
import { type DataFormat, jsonc, parseData, YAML_OPTIONS, yaml } from './parse.ts';

/** Where the strings of some data are written, with their quotes. */
export interface Literals {
  /** In order. */
  all: Range[];
  find(path: Field['path']): Range | undefined;
}

/** Parses the data again with a number in place of each string: the index of its literal in `all`. */
type Numberer = (text: string, all: Range[]) => unknown;

/** A comment, a string in any of TOML's four kinds of quotes, or a mark of its structure. */
const TOML_TOKEN = /#.*|"""(?:[^\\]|\\[\s\S])*?"{3,5}|'''[\s\S]*?'{3,5}|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[[\]{}=\n]/g;
const AFTER_TOML_KEY = /\s*[=.]/y;

const NUMBERERS: Record<DataFormat, Numberer> = { yaml: numberYaml, json: numberJson, toml: numberToml };

/** Finds the strings of valid data. Going by the parsed value takes care of aliases, merges and repeated keys. */
export function findLiterals(text: string, format: DataFormat): Literals {
  const all: Range[] = [];
  let numbered: unknown;
  try {
    numbered = NUMBERERS[format](text, all);
  } catch {
    // yaml refuses a few things that js-yaml takes. The caller then has to search for the string.
  }
  return { all, find: (path) => all[Number(valueAt(numbered, path))] };
}

function numberYaml(text: string, all: Range[]): unknown {
  const document = yaml().parseDocument(text, YAML_OPTIONS);
  yaml().visit(document, {
    Scalar(role, node) {
      if (typeof node.value !== 'string' || !node.range) return;
      const [start, end] = node.range;
      all.push({ start, end: start + text.slice(start, end).trimEnd().length });
      if (role !== 'key') node.value = all.length - 1;
    },
  });
  return document.toJS({ maxAliasCount: -1 });
}

function numberJson(text: string, all: Range[]): unknown {
  const pieces: string[] = [];
  jsonc().visit(text, {
    onLiteralValue(value, start, length) {
      if (typeof value !== 'string') return;
      pieces.push(text.slice(all.at(-1)?.end ?? 0, start), String(all.length));
      all.push({ start, end: start + length });
    },
  });
  return JSON.parse(pieces.join('') + text.slice(all.at(-1)?.end ?? 0));
}

/** smol-toml gives no positions, so its strings are picked out of the text. */
function numberToml(text: string, all: Range[]): unknown {
  let depth = 0;
  // A line holds keys until its `=`, and a table's header holds nothing else.
  let isInValue = false;
  const numbered = text.replace(TOML_TOKEN, (token: string, start: number) => {
    const end = start + token.length;
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === '=') isInValue = true;
    else if (token === '\n') isInValue &&= depth > 0;
    else if (!token.startsWith('#') && isInValue && endOfMatch(AFTER_TOML_KEY, text, end) < 0) {
      return String(all.push({ start, end }) - 1);
    }
    return token;
  });
  return parseData(numbered, 'toml');
}
