import path from 'node:path';
import { unescape as decodeUrl } from 'node:querystring';
import { decodeHTMLStrict } from 'entities/decode';
import { tryReading } from '../core/content.ts';

/** How a file can refer to a text: `#问题`, `[[问题]]`, `/问题/` or a file's own name, and `'问题'` in code. */
export type Way = 'anchor' | 'wiki' | 'path' | 'code';

/** A text by which something may be looked up, such as a heading or a tag. */
export interface Name {
  text: string;
  ways: Way[];
  /** The field that it is the value of. */
  field?: string;
}

/** Gives a file or a route that depends on a name, if there is one. */
export type FindReferrer = (name: Name) => string | undefined;

/** What is searched: files by their paths from the root, and the patterns of routes that have no file there. */
export interface Project {
  root: string;
  files: string[];
  routes: string[];
  /** The files that are being fixed. The values in these are text, and in other data they may be ids. */
  fixed: ReadonlySet<string>;
}

const TEXT_FILE = /\.(?:md\w*|markdown|html?|astro|[cm]?[jt]sx?|vue|svelte|jsonc?|ya?ml|toml|txt|xml)$|_redirects$/i;
/** Any string in these may be a name: code, and the data that it imports. */
const CODE_FILE = /\.(?:astro|[cm]?[jt]sx?|vue|svelte)$|(?:^|\/)src\/.*\.(?:json|ya?ml|toml)$/;
/** These mix text with names. Data at the top of a project is left out: it is the baseline, or the user's replacements. */
const SCRIPTED_FILE = /\.(?:mdx|mdoc)$|\/.*\.(?:json|ya?ml|toml)$/;

/** Each way to refer to a text, with the files that it is looked for in. The text is the pattern's group. */
const REFERENCES: [Way, RegExp, RegExp][] = [
  // Not a hashtag, which follows a space.
  ['anchor', TEXT_FILE, /#(?<=(?:[!"$-~\p{L}]|\]: |\( )#)([^\s#"'`<>()[\]{}|]+)/gu],
  ['anchor', TEXT_FILE, /\[\[[^[\]|#\n]*#([^[\]|\n]+)/g],
  ['wiki', TEXT_FILE, /\[\[([^[\]|#\n]+)/g],
  // Not 入力/出力: the slash begins a word, or follows another slash, a quote or a link's bracket.
  ['path', TEXT_FILE, /(?:\/(?<=(?:\s|(?:[/"'`]|\]\()[^\s/]{0,200})\/)|\?\w+=)([^\s#/?&"'`<>()[\]{}|]+)/g],
  ['code', TEXT_FILE, /\b(?:id|slug|anchor|hash)["']? *[:=] *["']?([^"'\n,}]+)/g],
  // A string that is compared, looked up or passed to a function; and a key.
  ['code', SCRIPTED_FILE, /(?:[=!]= *|case |\w\[|\w\((?:[^()<{\n]{0,200}, *)?)["'`]([^"'`\n]+)/g],
  ['code', SCRIPTED_FILE, /(?:^|[{,"'])([^\n{,"':=]{1,255})["']? ?(?::|[=!]=)/gm],
];
const ANY_STRING = /[^\n"'`:,=<>()[\]{}]+/g;
/** The code with which a page works out its addresses. */
const STATIC_PATHS = /getStaticPaths.*?params:[^}]*/s;

/** Reads a project for whatever its files refer to. */
export function indexReferences({ root, files, routes, fixed }: Project): FindReferrer {
  const referrers = new Map<string, string>();
  const add = (way: Way, text: string, file: string): void => {
    const key = toKey(text);
    if (key) referrers.set(`${way} ${key}`, file);
  };
  const addRoute = (code: string, route: string): void => {
    // Each name whole, and each word in it: `getAllTags` reads `tags`.
    for (const word of code.split(/\W+/).concat(code.split(/[\W_]+|(?=[A-Z])/)))
      referrers.set(`route ${toStem(word)}`, route);
  };

  for (const route of routes) addRoute(route, route);
  for (const file of files) for (const part of file.split('/')) add('path', part, file);
  for (const file of files.filter((each) => TEXT_FILE.test(each))) {
    const text = decodeEscapes(tryReading(path.join(root, file)) ?? '');
    for (const [way, kind, pattern] of REFERENCES) {
      if (kind.test(file)) for (const [, name = ''] of text.matchAll(pattern)) add(way, name, file);
    }
    if (CODE_FILE.test(file) && !fixed.has(file))
      for (const [name] of text.matchAll(ANY_STRING)) add('code', name, file);
    const [route] = /(?<=pages\/).*\[.*/.exec(file) ?? [];
    if (route) addRoute(`${route} ${STATIC_PATHS.exec(text) ?? ''}`, file);
  }

  return ({ text, ways, field }) => {
    const key = toKey(decodeEscapes(text));
    const keys = [...ways.map((way) => `${way} ${key}`), ...(field ? [`route ${toStem(field)}`] : [])];
    return keys.map((each) => referrers.get(each)).find(Boolean);
  };
}

/** What all the spellings of a name share: its letters beyond ASCII. `API の问题`, `api-の问题-1` and `%E3%81%AE问题.md` give の问题. */
function toKey(text: string): string {
  const decoded = decodeUrl(text).normalize('NFKC').toLowerCase();
  return decoded.replace(/[a-z]|\P{L}/gu, '');
}

/** The field `categories` feeds the route `[category]`. */
function toStem(name: string): string {
  return name.replace(/(?:ies|y|s)$/, '').toLowerCase();
}

function decodeEscapes(text: string): string {
  return decodeHTMLStrict(text.replace(/\\u([\da-f]{4})/gi, '&#x$1;'));
}
