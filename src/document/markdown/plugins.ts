import { matchAt } from '../../platform/search.ts';
import type { Span } from '../markup/span.ts';
import type { Dialect } from './dialect.ts';

/** `{#id}` at the end of a heading, and the `{icon="x"}` of a directive such as Starlight's `:::note[title]`. */
const ATTRIBUTES = String.raw`\{(?:#[^\s{}]+\}(?=[ \t]*$)|(?<=:[a-z][\w-]{0,63}(?:\[[^\n]{0,255}\])?\{)[^{}\n\`]*\})`;
const DIRECTIVE_NAME = String.raw`:::(?<=^[ \t>]{0,64}:::):{0,16}[a-z][\w-]*`;
const MARKDOC_COMMENT = String.raw`\{%\s*comment\s*%\}(?:[^{]|\{(?!%\s*\/?comment))*\{%\s*\/comment\s*%\}`;
const MARKDOC_TAG = String.raw`\{%(?:"(?:[^"\\\n]|\\.)*"|[^"%{\`]|\{(?!%)|%(?!\}))*%\}`;

const COMMON_SYNTAX = new RegExp(`${ATTRIBUTES}|${DIRECTIVE_NAME}`, 'gm');
const MARKDOC_SYNTAX = new RegExp(`(${MARKDOC_COMMENT})|(${MARKDOC_TAG})|${ATTRIBUTES}`, 'gm');

/**
 * Finds the syntax that plugins and Markdoc add, which mdast would take for text, for maths or for broken JavaScript.
 * `masked` has letters in its place, at the same offsets. Some of the spans may turn out to lie in code.
 */
export function maskPlugins(text: string, dialect: Dialect): { masked: string; spans: Span[] } {
  const pattern = dialect === 'markdoc' ? MARKDOC_SYNTAX : COMMON_SYNTAX;
  const spans: Span[] = [];
  let masked = '';
  let end = 0;
  for (let match = matchAt(pattern, text, 0); match; match = matchAt(pattern, text, end)) {
    const [syntax, comment, tag] = match;
    masked += text.slice(end, match.index) + 'x'.repeat(syntax.length);
    end = match.index + syntax.length;
    spans.push({ kind: comment ? 'comment' : tag ? markdocKind(tag) : 'hidden', start: match.index, end });
  }
  return { masked: masked + text.slice(end), spans };
}

function markdocKind(tag: string): Span['kind'] {
  return /^\{%\s*(?:\/[*/]|content-gate-)/.test(tag) ? 'comment' : 'tag';
}
