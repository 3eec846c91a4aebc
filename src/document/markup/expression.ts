import { matchAt } from '../../platform/search.ts';
import { isText } from '../identifiers.ts';
import type { Range } from '../types.ts';
import { holdsCode } from './elements.ts';
import { isComponent, isReadable } from './props.ts';

/** What is open at a point of an expression. */
interface Scope {
  kind: 'code' | 'template' | 'tag' | 'children';
  /** Nothing in it is for readers. */
  silent: boolean;
  /** The name of a tag. */
  name?: string;
  /** The key or prop whose value is being read. */
  key?: string | undefined;
}

/** Only kana tell a sentence from the keys, patterns and sample data that code is full of. */
const KANA = /[ぁ-ゖァ-ヺ]/;

const COMMENT = String.raw`\/\/.*|\/\*[\s\S]*?(?:\*\/|$)`;
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?`;
const OPENING_TAG = String.raw`<(?:>|[\w.:-]+)`;
/** After an operand, `<` compares. */
const JSX_START = String.raw`(?=<[A-Za-z>])(?<=(?:[{([,?:&|>=]|return|\*\/|\n)\s*)${OPENING_TAG}`;

/** Each kind of scope's next token. `text` may be published, and `key` names the value that follows. */
const TOKEN = {
  code: new RegExp(
    String.raw`${COMMENT}|(?=[\w$\x22'])(?<=[{,]\s*)["']?(?<key>[\w$-]+)["']?\s*:|(?<quoted>${STRING})|${JSX_START}|[\w$]+|\\.|\s+|[\s\S]`,
    'y',
  ),
  template: /(?<text>(?:[^`\\$]|\\[\s\S]|\$(?!\{))+)|\$\{|[\s\S]/y,
  tag: /(?<key>[\w:-]+)|(?<quoted>"[^"]*"?|'[^']*'?)|\/>|[\s\S]/y,
  children: new RegExp(String.raw`(?<text>[^<{]+)|<\/[^>]*>?|${OPENING_TAG}|[<{]`, 'y'),
};

/**
 * The strings and JSX text with kana in the MDX expression that fills a range, in order. Comments, code elements and
 * the values of technical keys are left out.
 */
export function textsInExpression(text: string, { start, end }: Range): Range[] {
  const source = text.slice(start, end);
  if (!KANA.test(source)) return [];
  const texts: Range[] = [];
  const scopes: Scope[] = [{ kind: 'code', silent: false }];
  let at = 0;
  for (let scope = scopes.at(-1); scope; scope = scopes.at(-1)) {
    const match = matchAt(TOKEN[scope.kind], source, at);
    if (!match) break;
    const { key, quoted, text: bare } = match.groups ?? {};
    const value = bare ?? quoted?.slice(1, -1);
    if (key) {
      scope.key = key;
    } else if (value === undefined) {
      follow(match[0], scope, scopes);
    } else if (KANA.test(value) && !isSilent(scope) && (scope.kind === 'children' || isText(scope.key ?? '', value))) {
      const from = start + at + (quoted ? '"'.length : 0);
      texts.push({ start: from, end: from + value.length });
    }
    at += match[0].length;
  }
  return texts;
}

function isSilent({ silent, key, name }: Scope): boolean {
  return silent || (key !== undefined && !isReadable(key, name === undefined || isComponent(name)));
}

/** Opens or closes what a token of the innermost scope does. */
function follow(token: string, scope: Scope, scopes: Scope[]): void {
  if (/^(?:\$?\{|[[(])$/.test(token)) {
    scopes.push({ kind: 'code', silent: isSilent(scope) });
  } else if (/^(?:[}\])]|\/>|<\/.*)$/s.test(token) || (token === '`' && scope.kind === 'template')) {
    scopes.pop();
  } else if (token === '`') {
    scopes.push({ kind: 'template', silent: isSilent(scope) });
  } else if (token === ',') {
    scope.key = undefined;
  } else if (token === '>' && scope.kind === 'tag') {
    scopes.splice(-1, 1, { kind: 'children', silent: scope.silent || holdsCode(scope.name ?? '') });
  } else if (token === '<>') {
    scopes.push({ kind: 'children', silent: isSilent(scope) });
  } else if (/^<./.test(token)) {
    scopes.push({ kind: 'tag', silent: isSilent(scope), name: token.slice(1) });
  }
}
