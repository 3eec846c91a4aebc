import jsTokens from 'js-tokens';
import { holdsCode, isComponent, isReadable, isText } from '../identifiers.ts';
import type { Range } from '../types.ts';

/** A token of JavaScript or JSX, and where it lies. */
export interface Token extends Range {
  type: string;
  value: string;
}

/** A pair of brackets, a template, or an element, that is open at some point of a script. */
interface Scope {
  /** Nothing in it is for readers. */
  isTechnical: boolean;
  /** The name of the tag whose attributes are being read. */
  tag?: string;
  /** The key or prop whose value is being read. */
  key?: string;
}

/** Only kana tell a sentence from the keys, patterns and sample data that code is full of. */
const KANA = /[ぁ-ゖァ-ヺ]/;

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
 * The text that a reader may see of a JSX tag or an MDX expression, in order: readable attributes, and strings and JSX
 * text with kana. Code elements and the values of technical keys are left out. For the attributes of a Markdoc tag,
 * which are written as in JavaScript, pass `isMarkdoc`.
 */
export function findScriptTexts(text: string, range: Range, isMarkdoc = false): Range[] {
  const tokens = listTokens(text, range);
  const texts: Range[] = [];
  const scopes: Scope[] = [{ isTechnical: false }];
  for (const [index, token] of tokens.entries()) {
    const scope = scopes.at(-1) ?? { isTechnical: false };
    const [before, after] = [tokens[index - 1]?.value, tokens[index + 1]?.value];
    const isInTag = scope.tag !== undefined || (isMarkdoc && scopes.length === 1);
    if (isInTag ? after === '=' : after === ':' && (before === '{' || before === ',')) {
      scope.key = token.value.replace(/["']/g, '');
      continue;
    }
    const delimiters = DELIMITERS[token.type];
    if (delimiters && !isTechnical(scope)) {
      const content = { start: token.start + delimiters[0], end: token.end - delimiters[1] };
      const value = text.slice(content.start, content.end);
      // `note={"…"}` is no different from `note="…"`.
      const attribute = isInTag ? scope : before === '{' && after === '}' ? scopes.at(-2) : undefined;
      const isAttribute = isInTag || attribute?.tag !== undefined;
      const isProse = token.type === 'JSXText' || isText((attribute ?? scope).key ?? '', value);
      if (content.end > content.start && isProse && (isAttribute || KANA.test(value))) texts.push(content);
    }
    followNesting(scopes, token, before, after);
  }
  return texts;
}

function isTechnical({ isTechnical, key, tag }: Scope): boolean {
  return isTechnical || (key !== undefined && !isReadable(key, tag === undefined || isComponent(tag)));
}

/** Opens or closes the scope that a token does. `before` and `after` are its neighbours. */
function followNesting(scopes: Scope[], { type, value }: Token, before?: string, after?: string): void {
  const scope = scopes.at(-1) ?? { isTechnical: false };
  const mark = type.endsWith('Punctuator') ? value : undefined;
  const isJsx = type === 'JSXPunctuator';
  if (type === 'TemplateHead' || mark === '{' || mark === '[' || mark === '(') {
    scopes.push({ isTechnical: isTechnical(scope) });
  } else if (type === 'TemplateTail' || mark === '}' || mark === ']' || mark === ')' || (isJsx && mark === '/')) {
    scopes.pop();
  } else if (mark === ',') {
    scope.key = undefined;
  } else if (isJsx && mark === '<' && after !== '/') {
    scopes.push({ isTechnical: isTechnical(scope), tag: after });
  } else if (isJsx && mark === '>' && scope.tag !== undefined && before !== '/') {
    scopes.splice(-1, 1, { isTechnical: scope.isTechnical || holdsCode(scope.tag) });
  }
}
