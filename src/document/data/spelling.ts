import { type Edit, excerpt, rewrite } from '../prose.ts';
import type { Prose } from '../types.ts';

/** Opening quotes, or the first line of a YAML block scalar. */
const OPENER = /^(?:"""|'''|["']|[|>].*)/;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([\s\S]))/g;

/** The escapes that stand for neither a blank nor their own letter. */
const CONTROLS: Record<string, string> = { 0: '\0', a: '\x07', b: '\b', e: '\x1B', N: '\x85' };
const BLANK_ESCAPES = 'tnvfr_LP';
const BLANK = /\s/;

/**
 * A string's value, located in the literal that spells it in YAML, TOML or JSON. Escapes aside, all that quoting,
 * folding and indenting do is to add quotes and change blanks, so the other characters can be paired off in order.
 */
export function alignValue(literal: Prose, value: string): Prose {
  const opener = OPENER.exec(literal.text)?.[0] ?? '';
  const content = excerpt(literal, opener.length);
  const spelling = opener.startsWith('"') ? rewrite(content, findEscapes(content.text)) : content;
  const { text } = spelling;
  if (text.startsWith(value)) return excerpt(spelling, 0, value.length);
  const offsets = new Uint32Array(value.length + 1);
  let at = 0;
  for (let index = 0; index < value.length; index++) {
    const unit = value.charAt(index);
    const blank = BLANK.test(unit);
    while (!blank && at < text.length && text[at] !== unit) at++;
    offsets[index] = at;
    if (at < text.length && (!blank || BLANK.test(text.charAt(at)))) at++;
  }
  offsets[value.length] = at;

  return {
    text: value,
    locate(range) {
      const start = offsets[range.start] ?? at;
      const end = range.end > range.start ? (offsets[range.end - 1] ?? at) + 1 : start;
      return spelling.locate({ start, end: Math.min(end, text.length) });
    },
  };
}

function findEscapes(text: string): Edit[] {
  return Array.from(text.matchAll(ESCAPE), ({ 0: sequence, 1: byte, 2: unit, 3: point, 4: letter, index }) => ({
    start: index,
    end: index + sequence.length,
    text: letter
      ? unescapeLetter(letter)
      : String.fromCodePoint(Math.min(Number(`0x${byte ?? unit ?? point}`), 0x10ffff)),
  }));
}

function unescapeLetter(letter: string): string {
  return CONTROLS[letter] ?? (BLANK_ESCAPES.includes(letter) ? ' ' : letter);
}
