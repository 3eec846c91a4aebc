import type { Element, Markup } from '../markup/markup.ts';
import { findScriptTexts } from '../markup/script.ts';
import { subtract } from '../ranges.ts';
import type { Dialect, Range } from '../types.ts';

/** A piece of the syntax that plugins and Markdoc add to Markdown. */
export interface PluginSyntax extends Range {
  kind: 'attributes' | 'tag' | 'comment';
}

/** `#id`, `.class`, `name` or `name="value"`. */
const ATTRIBUTE = String.raw`(?:[#.][^\s{}\`、。]+|[\w:-]+(?:=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}"'\`]+))?)`;
const ATTRIBUTE_LIST = String.raw` *${ATTRIBUTE}(?: +${ATTRIBUTE}){0,31} *\}`;
/** `{#id}` at the end of a heading, and the `{icon="x"}` of a directive such as Starlight's `:::note[title]`. */
const ATTRIBUTES = String.raw`\{(?:(?=#)${ATTRIBUTE_LIST}(?=[ \t]*$)|(?<=:[a-z][\w-]{0,63}(?:\[[^\n]{0,255}\])?\{)${ATTRIBUTE_LIST})`;
/** In MDX, `{.big}` and `{width=1 height=2}` are no JavaScript, so a site that has them has a plugin for them. */
const MDX_ATTRIBUTES = String.raw`\{(?<![=\\]\{)(?= *(?:[#.][a-zA-Z]|[\w-]+=[^=>]))${ATTRIBUTE_LIST}`;
const DIRECTIVE_NAME = String.raw`:::(?<=^[ \t>]{0,64}:::):{0,16}[a-z][\w-]*`;
const MARKDOC_COMMENT = String.raw`\{%\s*comment\s*%\}(?:[^{]|\{(?!%\s*\/?comment))*\{%\s*\/comment\s*%\}`;
const MARKDOC_TAG = String.raw`\{%(?:"(?:[^"\\\n]|\\.)*"|[^"%{\`]|\{(?!%)|%(?!\}))*%\}`;

const SYNTAX: Record<Dialect, RegExp> = {
  markdown: new RegExp(`${ATTRIBUTES}|${DIRECTIVE_NAME}`, 'gm'),
  mdx: new RegExp(`${ATTRIBUTES}|${MDX_ATTRIBUTES}|${DIRECTIVE_NAME}`, 'gm'),
  markdoc: new RegExp(`(${MARKDOC_COMMENT})|(${MARKDOC_TAG})|${ATTRIBUTES}`, 'gm'),
};

/** A Markdoc tag that holds only a remark, as in `{% /* remark *\/ %}` and `{% content-gate-ignore-line %}`. */
const REMARK_TAG = /^\{%\s*(?:\/[*/]|content-gate-)/;
const TAG_NAME = /^\{%\s*(\/?)\s*([\w-]*)/;

/**
 * Finds what a parser would take for text or, in MDX, for broken JavaScript. The list is in order, and some of it may
 * turn out to lie in code.
 */
export function findPluginSyntax(text: string, dialect: Dialect): PluginSyntax[] {
  if (!text.includes('{') && !text.includes(':::')) return [];
  return Array.from(text.matchAll(SYNTAX[dialect]), ({ 0: syntax, 1: comment, 2: tag, index }) => ({
    kind: comment || REMARK_TAG.test(syntax) ? 'comment' : tag ? 'tag' : 'attributes',
    start: index,
    end: index + syntax.length,
  }));
}

/** Hides plugin syntax, except for the text in its attributes, and pairs Markdoc's tags. */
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

  function findTexts({ kind, start, end }: PluginSyntax): Range[] {
    const { length } = kind === 'tag' ? '{%' : '{';
    return kind === 'comment' ? [] : findScriptTexts(text, { start: start + length, end: end - length }, true);
  }

  return {
    hidden: pieces.flatMap((piece) => subtract(piece, findTexts(piece))),
    comments: pieces.filter(({ kind }) => kind === 'comment'),
    elements,
  };
}
