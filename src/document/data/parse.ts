import { lazy } from '../../platform/lazy.ts';
import { faultAt } from '../fault.ts';
import { findOffset } from '../position.ts';
import type { Fault, Format } from '../types.ts';
import { parseFlatYaml } from './flat-yaml.ts';

/** The formats of front matter and data files. */
export type DataFormat = Extract<Format, 'yaml' | 'json' | 'toml'>;

/** js-yaml, which Astro reads YAML with. */
export const yaml = lazy<typeof import('js-yaml')>('js-yaml');
const toml = lazy<typeof import('smol-toml')>('smol-toml');

/** What the three parsers' errors tell of the place. */
interface ParseError extends Error {
  reason?: string;
  mark?: { position: number };
  line?: number;
  column?: number;
}

/** Parses data with the parser that Astro uses, and throws what that throws. */
export function parseData(text: string, format: DataFormat): unknown {
  if (format === 'yaml') return parseFlatYaml(text) ?? yaml().load(text);
  if (format === 'toml') return toml().parse(text);
  return text.trim() === '' ? undefined : JSON.parse(text);
}

/** Says where and why `parseData` threw. */
export function faultOf(thrown: unknown, text: string, format: DataFormat): Fault {
  const error = thrown as ParseError;
  // The rest of a message is an excerpt, which a report prints for itself.
  const reason = (error.reason ?? error.message).replace(/^Invalid TOML document: |(?: in JSON at |, \.*"|\n).*/gs, '');
  const message = `This is not valid ${format.toUpperCase()}: ${reason.replace(/\.+$/, '')}. Correct it, so that its fields can be read.`;
  return faultAt(text, placeOf(error, text), message);
}

function placeOf({ mark, line, column = 1, message }: ParseError, text: string): number {
  if (mark) return mark.position;
  if (line === undefined) return Number(/ at position (\d+)/.exec(message)?.[1] ?? 0);
  return findOffset(text, { line, column });
}
