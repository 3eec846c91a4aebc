import { isIdentifier, isIdentifierKey } from '../identifiers.ts';
import { endOfMatch, matchAt } from '../search.ts';
import type { Range } from '../types.ts';

/** One HTML, JSX or Markdoc tag. */
export interface Tag extends Range {
  /** In lower case for HTML, as written for a component. */
  name: string;
  role: 'opening' | 'closing' | 'empty';
  lang: string | undefined;
  /** The values of the attributes that a reader sees or hears. */
  texts: Range[];
}

const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

/** HTML's attributes are known, so those that hold text are listed. */
const TEXT_ATTRIBUTE =
  /^(?:alt|title|label|placeholder|summary|abbr|aria-(?:label|description|roledescription|placeholder|valuetext))$/i;

/** A component's props are not known, so those that hold no text are listed. */
const TECHNICAL_PROP =
  /^(?:class(?:name|:list)?|style|slot|key|ref|is|as|for|to|link|type|icon|variant|size|color|width|height|target|rel|role|lang|xml:lang|language|locale|code|math|tex|formula|mark|ins|del|meta|frame|synckey|poster|(?:data|client|server|transition)[:-].*)$/i;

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

  const component = markdoc || /^[A-Z][A-Z\d]*[a-z]|[.-]/.test(written);
  const pattern = markdoc ? MARKDOC_ATTRIBUTE : ATTRIBUTE;
  for (let at = opener.length, match = matchAt(pattern, source, at); match; match = matchAt(pattern, source, at)) {
    const [whole, key, quoted, braced, bare] = match;
    at = key ? match.index + whole.length : endOfExpression(source, match.index);
    const value = bare ?? (quoted ?? braced)?.slice(1, -1);
    if (!key || !value) continue;
    if (/^(?:xml:)?lang$/i.test(key)) tag.lang = value;
    if ((html || !bare) && holdsText(key, value, component)) {
      const valueEnd = start + at - (braced ? '"}'.length : quoted ? '"'.length : 0);
      tag.texts.push({ start: valueEnd - value.length, end: valueEnd });
    }
  }
  return tag;
}

function holdsText(key: string, value: string, component: boolean): boolean {
  const readable = TEXT_ATTRIBUTE.test(key) || (component && !TECHNICAL_PROP.test(key) && !isIdentifierKey(key));
  return readable && !isIdentifier(value);
}

function endOfExpression(source: string, start: number): number {
  let depth = 0;
  for (let at = endOfMatch(BRACE_OR_STRING, source, start); at >= 0; at = endOfMatch(BRACE_OR_STRING, source, at)) {
    if (source[at - 1] === '{') depth++;
    else if (source[at - 1] === '}' && --depth === 0) return at;
  }
  return source.length;
}
