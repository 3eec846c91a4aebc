import { isDeepStrictEqual } from 'node:util';
import { readDocument } from '../document/document.ts';
import type { Document, Range } from '../document/types.ts';

/** A range of a source, and the text to put in its place. */
export interface Edit extends Range {
  replacement: string;
}

/** Stands for an empty replacement, so that a value that is deleted whole is still seen to be text. */
const WORD_JOINER = '\u2060';
/** From an ASCII character to its full-width form. */
const FULL_WIDTH_SHIFT = 0xfee0;

/** The document with the edits made, and where each replacement then lies. The edits are in order and don't overlap. */
export function applyEdits({ source, format }: Document, edits: Edit[]): { document: Document; ranges: Range[] } {
  let text = '';
  let copied = 0;
  const ranges = edits.map(({ start, end, replacement }) => {
    text += source.slice(copied, start) + replacement;
    copied = end;
    return { start: text.length - replacement.length, end: text.length };
  });
  return { document: readDocument(text + source.slice(copied), format), ranges };
}

/**
 * Whether edits change words and nothing else. `注: 意味` would break a YAML title, `"` would end an attribute, and a new
 * label would part `[问题]` from its link.
 */
export function keepsSyntax(document: Document, edits: Edit[]): boolean {
  const edited = applyEdits(document, edits).document;
  if (edited.faults.length > document.faults.length) return false;
  // Only a label that has a definition, `[问题]: …`, can lose its link.
  if (document.source.includes(']:') && edited.structure.links.length !== document.structure.links.length) return false;

  // A full-width character is never syntax, so the edits are harmless if their full-width forms read the same.
  const harmless = edits.map((edit) => ({ ...edit, replacement: toFullWidth(edit.replacement) }));
  return isDeepStrictEqual(harmless, edits) || describe(applyEdits(document, harmless).document) === describe(edited);
}

function toFullWidth(text: string): string {
  return text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + FULL_WIDTH_SHIFT)) || WORD_JOINER;
}

/** All that a reader gets of a document, with full-width characters made narrow again. */
function describe({ data, body }: Document): string {
  return JSON.stringify([data, body.text], (_, value: unknown) =>
    typeof value === 'string' ? value.normalize('NFKC').replaceAll(WORD_JOINER, '') : value,
  );
}
