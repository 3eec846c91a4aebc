import { endOfMatch, matchAt } from '../../../platform/search.ts';
import type { Span } from '../../markup/span.ts';

// These patterns match only JavaScript that is certainly valid. All the rest is for acorn to judge.

const GAP = String.raw`[ \t\n]*`;
const RESERVED =
  'arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|eval|export|extends|' +
  'finally|for|function|if|implements|import|in|instanceof|interface|let|new|package|private|protected|public|' +
  'return|static|super|switch|throw|try|typeof|var|void|while|with|yield';
const WORD = String.raw`[A-Za-z_$][\w$]*`;
const VARIABLE = String.raw`(?!(?:${RESERVED})(?![\w$]))${WORD}`;
const STRING = String.raw`"[^"\\\n]*"|'[^'\\\n]*'`;
const TEMPLATE = String.raw`\x60(?:[^\x60\\$]|\$(?!\{))*\x60`;
const ATOM = String.raw`${STRING}|${TEMPLATE}|-?(?:0|[1-9]\d*)(?:\.\d+)?|${VARIABLE}(?:\.${WORD})*`;

/** An atom, or arrays and objects of them, nested up to a depth. */
function literal(depth: number): string {
  if (depth === 0) return `(?:${ATOM})`;
  const member = literal(depth - 1);
  const array = String.raw`\[${GAP}(?:${member}${GAP}(?:,${GAP}|(?=\])))*\]`;
  const object = String.raw`\{${GAP}(?:(?:${WORD}|${STRING})${GAP}:${GAP}${member}${GAP}(?:,${GAP}|(?=\})))*\}`;
  return `(?:${ATOM}|${array}|${object})`;
}

/** A list of objects is as deep as props usually go, and each level doubles the pattern. */
const EXPRESSION = String.raw`\{${GAP}${literal(2)}${GAP}\}`;
const COMMENT = String.raw`\{${GAP}\/\*(?:[^*]|\*(?!\/))*\*\/${GAP}\}`;
const NAME = String.raw`[A-Za-z][\w-]*`;
const PROP = `${NAME}(?::${NAME})?(?:=(?:"[^"]*"|'[^']*'|${EXPRESSION}))?`;
const ELEMENT = String.raw`${NAME}(?:\.${NAME})*`;

const TAG = new RegExp(String.raw`<(?:\/(${ELEMENT})${GAP}|(${ELEMENT})(?:[ \t\n]+${PROP})*${GAP}(\/)?)>`, 'y');
const BRACES = new RegExp(`${COMMENT}|${EXPRESSION}`, 'y');

const BINDING = `(?!(?:true|false|null|this)\\b)${VARIABLE}`;
const BINDINGS = String.raw`\{${GAP}(?:(?:${WORD} as )?${BINDING}${GAP}(?:,${GAP}|(?=\})))*\}`;
const IMPORT = String.raw`import (?:(?:${BINDING}|(?:${BINDING}, )?${BINDINGS}) from )?(?:${STRING});?[ \t]*`;
const IMPORTS = new RegExp(String.raw`^(?:${IMPORT}(?:\n|$))+$`);
const IMPORTED_NAME = /[\w$]+(?=\s*[,}]| from )/g;

/** A tag or an expression. */
export interface Jsx extends Span {
  opens?: string | undefined;
  closes?: string | undefined;
}

/** The tag or expression at an offset, if it is of a simple kind. */
export function jsxAt(text: string, start: number): Jsx | undefined {
  if (text[start] === '{') {
    const end = endOfMatch(BRACES, text, start);
    return end < 0 ? undefined : { kind: 'comment', start, end };
  }
  const match = matchAt(TAG, text, start);
  if (!match) return undefined;
  return { kind: 'tag', start, end: start + match[0].length, closes: match[1], opens: match[3] ? undefined : match[2] };
}

/** The names that a block of ESM declares, if it is nothing but simple imports. */
export function importedNames(block: string): string[] | undefined {
  return IMPORTS.test(block) ? (block.match(IMPORTED_NAME) ?? []) : undefined;
}

/** The JSX elements that are open. MDX wants each one closed in the container, paragraph or link that it opened in. */
export class Elements {
  readonly open: { name: string; parent: unknown }[] = [];

  /** Takes note of a tag. False when it closes the wrong thing. */
  add({ opens, closes }: Jsx, parent?: unknown): boolean {
    if (opens) this.open.push({ name: opens, parent });
    if (!closes) return true;
    const innermost = this.open.pop();
    return innermost?.name === closes && innermost.parent === parent;
  }
}
