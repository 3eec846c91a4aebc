import { printable } from '../text.ts';

/** HTML that is safe to put in a page. Only `html` makes it from users' text. */
export interface Markup {
  readonly source: string;
}

/** What a template takes. `false` and `undefined` leave nothing, so that a condition can stand in a template. */
export type HtmlPart = Markup | string | number | false | undefined | HtmlPart[];

/** The page may be printed to a CI log, where a line that begins with `::` is a command. */
const SPECIAL = /[&<>"']|:(?=:)/g;

/** A template in which every string stays text, between tags or in a quoted attribute. */
export function html(literals: TemplateStringsArray, ...contents: HtmlPart[]): Markup {
  return { source: literals.map((literal, index) => literal + toSource(contents[index])).join('') };
}

function toSource(content: HtmlPart): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(toSource).join('');
  if (typeof content === 'object') return content.source;
  return printable(String(content)).replace(SPECIAL, (char) => `&#${char.charCodeAt(0)};`);
}

/** One of our own sentences, with what it has between backticks set as code. */
export function sentence(text: string): HtmlPart {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

/** An element that our own markup is sure to have. */
export function findPart<Part extends Element = HTMLElement>(whole: ParentNode, selector: string): Part {
  const part = whole.querySelector<Part>(selector);
  if (!part) throw new Error(`Nothing matches ${selector}.`);
  return part;
}
