import { once } from '../platform/lazy.ts';
import { makeStructure } from './blank.ts';
import { IGNORE, readComments } from './comments.ts';
import { isDialect } from './format.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { readStructure } from './markdown/structure.ts';
import { readTree } from './markdown/tree.ts';
import { findLanguageRanges } from './markup/lang.ts';
import { findComments, findVisibleText } from './markup/markup.ts';
import { locateAll } from './prose.ts';
import type { Exemption, Fault, Format, Prose, Structure } from './types.ts';

/** The part of a source that follows its front matter. Nothing is parsed until one of these needs it. */
export interface Body {
  getProse(): Prose;
  getStructure(): Structure;
  findExemptions(): Exemption[];
  findFaults(): Fault[];
}

/**
 * Whatever is hidden from the prose has one of these in it: code, a tag, an expression, maths, a link's address, a
 * directive or an import. Two thirds of generated articles have none, and so need no parse for their prose.
 */
const MARKUP = /[`<{$\t]|~~~| {4}|\][(:]|:::|^(?:import|export)\b/m;

const LANG_ATTRIBUTE = /lang\s*=/i;

/** MDX without a tag, an expression or a statement is plain Markdown, which can't be invalid. */
const MDX_SYNTAX = /[<{]|^(?:import|export)\b/m;

/** Reads a body. That of a data file is empty. */
export function readBody(base: Prose, format: Format): Body {
  const { text } = base;
  const parse = once(() => (isDialect(format) ? parseMarkdown(text, format) : undefined));
  const getMarkup = once(() => {
    const parsed = MARKUP.test(text) ? parse() : undefined;
    return parsed ? readTree(parsed.tree, text, parsed.plugins) : { hidden: [], comments: [], elements: [] };
  });
  const getIgnored = once(() => readComments(text, text.includes(IGNORE) ? findComments(getMarkup()) : []));

  return {
    getProse: once(() => findVisibleText(base, getMarkup())),
    getStructure: once(() => {
      const parsed = parse();
      return parsed ? readStructure(parsed, getMarkup().elements, base) : makeStructure();
    }),
    findExemptions() {
      const marked = LANG_ATTRIBUTE.test(text) ? findLanguageRanges(getMarkup().elements) : [];
      return locateAll(base, [...getIgnored().exemptions, ...marked]);
    },
    findFaults() {
      const invalid = format === 'mdx' && MDX_SYNTAX.test(text) ? parse()?.fault : undefined;
      return locateAll(base, [...(invalid ? [invalid] : []), ...getIgnored().faults]);
    },
  };
}
