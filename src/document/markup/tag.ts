import { endOfMatch, matchAt } from '../../platform/search.ts';
import { isText } from '../identifiers.ts';
import type { Range } from '../types.ts';
import type { Tag } from './elements.ts';
import { textsInExpression } from './expression.ts';
import { isComponent, isReadable } from './props.ts';

const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

const NAME = /(?:<|\{%)\s*(\/?)\s*([^\s/>%=]*)/y;
/** The start of an expression, or a name with its value: quoted, a string alone in braces, or bare. */
const ATTRIBUTE = /\{|([^\s"'={}<>/]+)(?:\s*=\s*(?:("[^"]*"|'[^']*')|\{("[^"\\]*"|'[^'\\]*')\}|([^\s"'{>]+)))?/g;
/** Markdoc's strings have escapes, where HTML's and JSX's have none. */
const MARKDOC_ATTRIBUTE = new RegExp(ATTRIBUTE.source.replace('"[^"]*"', String.raw`"(?:[^"\\]|\\.)*"`), 'g');
const BRACE_OR_STRING = /[{}]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`/g;

/** Reads the tag that fills a range. `html` says that names ignore case, as they don't in JSX and Markdoc. */
export function readTag(text: string, { start, end }: Range, html: boolean): Tag {
  const source = text.slice(start, end);
  const [opener = '', slash, written = ''] = matchAt(NAME, source, 0) ?? [];
  const markdoc = source.startsWith('{');
  const name = html ? written.toLowerCase() : written;
  const empty = /\/\s*(?:>|%\})$/.test(source) || (html && VOID_ELEMENT.test(name));
  const role = slash ? 'closing' : empty ? 'empty' : 'opening';
  const tag: Tag = { start, end, name, role, lang: undefined, texts: [] };
  if (!source.includes('=')) return tag;

  const component = markdoc || isComponent(written);
  const pattern = markdoc ? MARKDOC_ATTRIBUTE : ATTRIBUTE;
  /** The name before an expression is matched apart from it. */
  let prop = '';
  for (let at = opener.length, match = matchAt(pattern, source, at); match; match = matchAt(pattern, source, at)) {
    const [whole, key, quoted, braced, bare] = match;
    at = key ? match.index + whole.length : endOfExpression(source, match.index);
    if (!key && !html && !markdoc && isReadable(prop, component)) {
      for (const range of textsInExpression(text, { start: start + match.index, end: start + at }))
        tag.texts.push(range);
    }
    prop = key ?? '';
    const value = bare ?? (quoted ?? braced)?.slice(1, -1);
    if (!key || !value) continue;
    if (/^(?:xml:)?lang$/i.test(key)) tag.lang = value;
    if ((html || !bare) && isReadable(key, component) && isText(key, value)) {
      const valueEnd = start + at - (braced ? '"}'.length : quoted ? '"'.length : 0);
      tag.texts.push({ start: valueEnd - value.length, end: valueEnd });
    }
  }
  return tag;
}

function endOfExpression(source: string, start: number): number {
  let depth = 0;
  for (let at = endOfMatch(BRACE_OR_STRING, source, start); at >= 0; at = endOfMatch(BRACE_OR_STRING, source, at)) {
    if (source[at - 1] === '{') depth++;
    else if (source[at - 1] === '}' && --depth === 0) return at;
  }
  return source.length;
}
