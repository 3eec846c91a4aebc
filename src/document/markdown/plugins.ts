import type { Element, Markup } from '../markup/markup.ts';
import { findScriptTexts } from '../markup/script.ts';
import { subtract } from '../ranges.ts';
import type { Dialect, Range } from '../types.ts';

/** A piece of the syntax that plugins and Markdoc add to Markdown. */
export interface PluginSyntax extends Range {
  kind: 'attributes' | 'tag' | 'comment';
}

/** `{#id}` at the end of a heading, and the `{icon="x"}` of a directive such as Starlight's `:::note[title]`. */
const ATTRIBUTES = String.raw`\{(?:#[^\s{}]+\}(?=[ \t]*$)|(?<=:[a-z][\w-]{0,63}(?:\[[^\n]{0,255}\])?\{)[^{}\n\`]*\})`;
const DIRECTIVE_NAME = String.raw`:::(?<=^[ \t>]{0,64}:::):{0,16}[a-z][\w-]*`;
const MARKDOC_COMMENT = String.raw`\{%\s*comment\s*%\}(?:[^{]|\{(?!%\s*\/?comment))*\{%\s*\/comment\s*%\}`;
const MARKDOC_TAG = String.raw`\{%(?:"(?:[^"\\\n]|\\.)*"|[^"%{\`]|\{(?!%)|%(?!\}))*%\}`;

const COMMON_SYNTAX = new RegExp(`${ATTRIBUTES}|${DIRECTIVE_NAME}`, 'gm');
const MARKDOC_SYNTAX = new RegExp(`(${MARKDOC_COMMENT})|(${MARKDOC_TAG})|${ATTRIBUTES}`, 'gm');

/** A Markdoc tag that holds only a remark, as in `{% /* remark *\/ %}` and `{% content-gate-ignore-line %}`. */
const REMARK_TAG = /^\{%\s*(?:\/[*/]|content-gate-)/;
const TAG_NAME = /^\{%\s*(\/?)\s*([\w-]*)/;

/**
 * Finds what a parser would take for text or, in MDX, for broken JavaScript. The list is in order, and some of it may
 * turn out to lie in code.
 */
export function findPluginSyntax(text: string, dialect: Dialect): PluginSyntax[] {
  if (!text.includes('{') && !text.includes(':::')) return [];
  const pattern = dialect === 'markdoc' ? MARKDOC_SYNTAX : COMMON_SYNTAX;
  return Array.from(text.matchAll(pattern), ({ 0: syntax, 1: comment, 2: tag, index }) => ({
    kind: comment || REMARK_TAG.test(syntax) ? 'comment' : tag ? 'tag' : 'attributes',
    start: index,
    end: index + syntax.length,
  }));
}

/** Hides plugin syntax, except for the text in the attributes of Markdoc's tags, and pairs those tags. */
export function readPluginSyntax(text: string, pieces: readonly PluginSyntax[]): Markup {
  const elements: Element[] = [];
  const openByName = new Map<string, Element[]>();
  for (const { start, end } of pieces.filter(({ kind }) => kind === 'tag')) {
    const tag = text.slice(start, end);
    const [, slash, name = ''] = TAG_NAME.exec(tag) ?? [];
    const element = { name, lang: /\slang="([^"]*)"/.exec(tag)?.[1], start, end };
    const open = openByName.get(name) ?? [];
    openByName.set(name, open);
    if (slash) elements.push({ ...(open.pop() ?? element), end });
    else (/\/\s*%\}$/.test(tag) ? elements : open).push(element);
  }

  const findTexts = ({ kind, start, end }: PluginSyntax): Range[] =>
    kind === 'tag' ? findScriptTexts(text, { start: start + '{%'.length, end: end - '%}'.length }, true) : [];
  return {
    hidden: pieces.flatMap((piece) => subtract(piece, findTexts(piece))),
    comments: pieces.filter(({ kind }) => kind === 'comment'),
    elements,
  };
}
