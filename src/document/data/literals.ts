import type { State } from 'js-yaml';
import { endOfMatch } from '../../platform/search.ts';
import { valueAt } from '../fields.ts';
import type { Field, Range } from '../types.ts';
import { type DataFormat, parseData, yaml } from './parse.ts';

/** Where the strings of some data are written, with their quotes. */
export interface Literals {
  /** In order. */
  all: Range[];
  at(path: Field['path']): Range | undefined;
}

/**
 * No parser tells where a value came from. So this parses again with a stand-in for each string, whose number is the
 * index of its literal, and sees where each one lands.
 */
export function literalsIn(text: string, format: DataFormat): Literals {
  const all: Range[] = [];
  let skeleton: unknown;
  try {
    skeleton = format === 'yaml' ? yamlSkeleton(text, all) : quotedSkeleton(text, format, all);
  } catch {
    // A YAML tag such as `!!int` may refuse a stand-in. The caller then has to search for the string.
  }
  return { all, at: (path) => all[Number(valueAt(skeleton, path))] };
}

/** A YAML string that still serves as a key, since js-yaml's listener is not told which strings are keys. */
class StandIn {
  readonly [Symbol.toStringTag] = 'StandIn';
  readonly #value: string;
  readonly #index: number;

  constructor(value: string, index: number) {
    this.#value = value;
    this.#index = index;
  }

  [Symbol.toPrimitive](hint: string): string | number {
    return hint === 'number' ? this.#index : this.#value;
  }
}

/** What may come between the point where a YAML node opens and its value: blanks, comments, an anchor, a tag. */
const YAML_PROPERTIES = /(?:[ \t\n]+|#.*|[&!]\S*)*/y;

function yamlSkeleton(text: string, all: Range[]): unknown {
  const opened: number[] = [];
  return yaml().load(text, {
    listener(event, parser) {
      const state = parser as State & { anchor: string | null; anchorMap: Record<string, unknown> };
      if (event === 'open') {
        opened.push(state.position);
        return;
      }
      const from = opened.pop() ?? 0;
      if (typeof state.result !== 'string') return;
      const start = Math.min(endOfMatch(YAML_PROPERTIES, text, from), state.position);
      all.push({ start, end: start + text.slice(start, state.position).trimEnd().length });
      state.result = new StandIn(state.result, all.length - 1);
      if (state.anchor !== null) state.anchorMap[state.anchor] = state.result;
    },
  });
}

/** A comment, a string in any of TOML's four kinds of quotes (JSON's is one of them), or structure. */
const TOKEN = /#.*|"""(?:[^\\]|\\[\s\S])*?"{3,5}|'''[\s\S]*?'{3,5}|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[[\]{}=\n]/g;
const AFTER_KEY = /\s*[:=.]/y;

function quotedSkeleton(text: string, format: DataFormat, all: Range[]): unknown {
  let depth = 0;
  // A TOML line holds keys until its `=`, and a table's header holds nothing else.
  let inValue = format === 'json';
  const numbered = text.replace(TOKEN, (token: string, start: number) => {
    const end = start + token.length;
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === '=') inValue = true;
    else if (token === '\n') inValue &&= depth > 0 || format === 'json';
    else if (!token.startsWith('#') && inValue && endOfMatch(AFTER_KEY, text, end) < 0) {
      return String(all.push({ start, end }) - 1);
    }
    return token;
  });
  return parseData(numbered, format);
}
