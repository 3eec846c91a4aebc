import { isDeepStrictEqual } from 'node:util';
import { readDocument } from '../document/document.ts';
import { findEnclosing } from '../document/ranges.ts';
import type { Document, Range } from '../document/types.ts';

/** A range of a source, and the text to put in its place. */
export interface Edit extends Range {
  replacement: string;
}

/** The address of a link within the page. */
const ANCHOR = /(?<=\]\(|\]: |href=["'])#[^\s)"']+/g;
const QUOTES = /^(["'`])\1$/;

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

/** Whether edits change words and nothing else. `注: 意味` would break a YAML title, and `"` would end an attribute. */
export function keepsSyntax(document: Document, edits: Edit[]): boolean {
  const edited = applyEdits(document, edits).document;
  if (edited.faults.length > document.faults.length || !hasSameLinks(document, edited)) return false;

  // A full-width character is never syntax, so the edits are harmless if their full-width forms read the same.
  const harmless = edits.map((edit) => ({ ...edit, replacement: toFullWidth(edit.replacement) }));
  return isDeepStrictEqual(harmless, edits) || describe(applyEdits(document, harmless).document) === describe(edited);
}

/** Whether every link and image still leads where it did. A new label would part `[问题]` from `[问题]: /faq`. */
export function keepsLinks(document: Document, edits: Edit[]): boolean {
  return hasSameLinks(document, applyEdits(document, edits).document);
}

function hasSameLinks(document: Document, edited: Document): boolean {
  if (!document.source.includes(']:')) return true;
  const listUrls = ({ structure }: Document): string[] =>
    [...structure.links, ...structure.images].map(({ url }) => url);
  return isDeepStrictEqual(listUrls(edited), listUrls(document));
}

/**
 * The edits of text that something unflagged in the file refers to: a heading that `[…](#问题)` links to, or a string
 * that MDX's code compares with another "问题".
 */
export function findReferenced<Item extends Edit>(document: Document, edits: Item[]): Item[] {
  const { source, format } = document;
  const anchors = source.match(ANCHOR)?.join(' ') ?? '';
  if (format !== 'mdx' && !anchors) return [];
  const rest = applyEdits(document, edits).document.source;
  return edits.filter(({ start, end }) => {
    const word = source.slice(start, end);
    if (format === 'mdx' && QUOTES.test(source.charAt(start - 1) + source.charAt(end))) return rest.includes(word);
    const isLinked = anchors.includes(word) || anchors.includes(encodeURI(word));
    return isLinked && findEnclosing(document.structure.headings, start) !== undefined;
  });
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
