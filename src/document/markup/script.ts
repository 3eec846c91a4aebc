import jsTokens from 'js-tokens';
import { holdsCode, isCodeName, isComponent, isReadable, isText, isTextKey } from '../identifiers.ts';
import type { Range } from '../types.ts';

/** A token of JavaScript or JSX, and where it lies. */
export interface Token extends Range {
  type: string;
  value: string;
}

/** A pair of brackets, a template, or an element, that is open at some point of a script. */
interface Scope {
  /** It is in an element such as `<pre>`, or under a key such as `code`, so nothing in it is prose. */
  isCode?: boolean;
  /** It is under a key such as `style` or `link`, so only a title or the like is prose. */
  isTechnical?: boolean;
  /** It is under the key of a translation. */
  isTranslation?: boolean;
  /** The name of the tag whose attributes are being read. */
  tag?: string;
  /** The key or prop whose value is being read. */
  key?: string;
  /** It is a pair of parentheses, so its strings may be arguments that nobody sees. */
  isArgument?: boolean;
}

/** Kana make a string prose wherever it stands. */
const KANA = /[ぁ-ゖァ-ヺ]/;
/** Other letters do so only where the string is a value. Strings in ASCII are mostly names of things in the code. */
const NON_ASCII_LETTER = /(?![a-z])\p{L}/iu;
/** The key of a translation, as in `{ ko: '…', 'zh-CN': '…' }`. */
const LOCALE_KEY = /^[a-z]{2}(?:[-_][A-Za-z]{2,4})?$/;
const COMPARISON = /^(?:[=!]==?|case|in)$/;

/** How many characters of each kind of token are quotes or `${`, at its start and at its end. */
const DELIMITERS: Record<string, [number, number]> = {
  StringLiteral: [1, 1],
  JSXString: [1, 1],
  NoSubstitutionTemplate: [1, 1],
  TemplateHead: [1, 2],
  TemplateMiddle: [1, 2],
  TemplateTail: [1, 1],
  JSXText: [0, 0],
};

const BLANK_OR_COMMENT = /^(?:WhiteSpace|LineTerminatorSequence)$|Comment$/;
const NAME = /^(?:IdentifierName|JSXIdentifier)$/;

/** The tokens in a range, without blanks and comments. A name such as `class:list` or `aria-label` is one token. */
export function listTokens(text: string, range: Range): Token[] {
  const tokens: Token[] = [];
  let end = range.start;
  for (const { type, value } of jsTokens(text.slice(range.start, range.end), { jsx: true })) {
    const start = end;
    end += value.length;
    const last = tokens.at(-1);
    const continuesName = NAME.test(type) || value === '-' || (type === 'JSXPunctuator' && ':.'.includes(value));
    if (continuesName && last?.end === start && NAME.test(last.type)) {
      last.value += value;
      last.end = end;
    } else if (!BLANK_OR_COMMENT.test(type)) {
      tokens.push({ type, value, start, end });
    }
  }
  return tokens;
}

/**
 * The text that a reader may see of a JSX tag, an MDX expression or an export, in order: readable attributes, strings
 * and JSX text. Code elements and the values of technical keys are left out. For a bare list of attributes, as in a
 * Markdoc tag, pass `isAttributeList`.
 */
export function findScriptTexts(text: string, range: Range, isAttributeList = false): Range[] {
  const tokens = listTokens(text, range);
  const texts: Range[] = [];
  const scopes: Scope[] = [{ tag: isAttributeList ? 'Component' : undefined }];
  for (const [index, token] of tokens.entries()) {
    const scope = scopes.at(-1) ?? {};
    const [before = '', after = ''] = [tokens[index - 1]?.value, tokens[index + 1]?.value];
    if (scope.tag === undefined ? after === ':' && (before === '{' || before === ',') : after === '=') {
      scope.key = token.value.replace(/["']/g, '');
      continue;
    }
    // A variable's name says less than a key: `export const meta = …` is not the technical prop `meta`.
    if (before === 'export') scope.key = isCodeName(after) ? 'code' : undefined;

    const delimiters = DELIMITERS[token.type];
    if (delimiters && isShown(scope)) {
      const content = { start: token.start + delimiters[0], end: token.end - delimiters[1] };
      const value = text.slice(content.start, content.end);
      // `note={"…"}` is no different from `note="…"`.
      const owner = before === '{' && after === '}' ? (scopes.at(-2) ?? scope) : scope;
      const isCompared = COMPARISON.test(before) || COMPARISON.test(after);
      const isRead = token.type === 'JSXText' ? NON_ASCII_LETTER.test(value) : isProse(value, owner, isCompared);
      if (isRead) texts.push(content);
    }
    followNesting(scopes, token, before, after);
  }
  return texts;
}

function isProse(value: string, scope: Scope, isCompared: boolean): boolean {
  if (value === '' || !isText(scope.key ?? '', value)) return false;
  if (scope.tag !== undefined || KANA.test(value)) return true;
  return NON_ASCII_LETTER.test(value) && !scope.isArgument && !isCompared && !inherit(scope).isTranslation;
}

function isShown(scope: Scope): boolean {
  const { isCode, isTechnical } = inherit(scope);
  return !isCode && !isTechnical;
}

/** What holds for the value that is being read in a scope. */
function inherit({ isCode, isTechnical, isTranslation, key, tag }: Scope): Scope {
  if (key === undefined) return { isCode, isTechnical, isTranslation };
  // Unlike in HTML, a name in capitals such as `FAQ` is a component's.
  const isProp = tag === undefined || /^[A-Z]/.test(tag) || isComponent(tag);
  return {
    isCode: isCode || isCodeName(key),
    isTechnical: !isReadable(key, isProp) || (isTechnical && !isTextKey(key)),
    isTranslation: isTranslation || LOCALE_KEY.test(key),
  };
}

/** Opens or closes the scope that a token does. `before` and `after` are its neighbours. */
function followNesting(scopes: Scope[], { type, value }: Token, before: string, after: string): void {
  const scope = scopes.at(-1) ?? {};
  const mark = type.endsWith('Punctuator') ? value : undefined;
  const isJsx = type === 'JSXPunctuator';
  if (type === 'TemplateHead' || mark === '{' || mark === '[' || mark === '(') {
    scopes.push({ ...inherit(scope), isArgument: mark === '(' });
  } else if (type === 'TemplateTail' || mark === '}' || mark === ']' || mark === ')' || (isJsx && mark === '/')) {
    scopes.pop();
  } else if (mark === ',') {
    scope.key = undefined;
  } else if (isJsx && mark === '<' && after !== '/') {
    scopes.push({ ...inherit(scope), tag: after });
  } else if (isJsx && mark === '>' && scope.tag !== undefined && before !== '/') {
    scopes.splice(-1, 1, { ...scope, tag: undefined, key: undefined, isCode: scope.isCode || holdsCode(scope.tag) });
  }
}
