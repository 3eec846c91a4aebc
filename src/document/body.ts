import { once } from '../platform/lazy.ts';
import { makeStructure } from './blank.ts';
import { IGNORE, readComments } from './comments.ts';
import { isDialect } from './format.ts';
import { mayParseSlowly } from './limits.ts';
import { abridge } from './markdown/abridge.ts';
import { type Parsed, parseMarkdown } from './markdown/parse.ts';
import { INLINE_NODES, readStructure } from './markdown/structure.ts';
import { readTree } from './markdown/tree.ts';
import { findLanguageRanges } from './markup/lang.ts';
import { findComments, findVisibleText, type Markup } from './markup/markup.ts';
import { locateAll, verbatim } from './prose.ts';
import type { Document, Exemption, Fault, Format, Prose, Structure } from './types.ts';

/** The part of a source that follows its front matter. Nothing is parsed until one of these needs it. */
export interface Body {
  getProse(): Prose;
  getStructure(): Structure;
  getInlines(): Document['inlines'];
  findExemptions(): Exemption[];
  findFaults(): Fault[];
}

/**
 * Whatever is hidden from the prose has one of these in it: code, a tag, an expression, maths, a link's address, a
 * directive or an import. So does emphasis without asterisks. Two thirds of generated articles have none, and need no parse.
 */
const MARKUP = /[`<{$\t]|~~|\b_| {4}|\][(:]|:::|^(?:import|export)\b/m;

/** Code and addresses that are all in ASCII, and so hide no word of another script. */
const HARMLESS_MARKUP = /(`+)[\n -_a-~]+\1|\]\([!-'*-~]*\)/g;

const LANG_ATTRIBUTE = /lang\s*=/i;

/** MDX without a tag, an expression or a statement is plain Markdown, which can't be invalid. */
const MDX_SYNTAX = /[<{]|^(?:import|export)\b/m;

/** A parse of a body, whole or abridged. Its offsets are those of `input`, which knows where they lie in the body. */
interface ParsedBody extends Parsed {
  input: Prose;
  getMarkup(): Markup;
}

/** Whether a Markdown body surely has nothing but ASCII outside its prose. This needs no parse. */
export function hidesOnlyAscii(body: string): boolean {
  return !MARKUP.test(body.replace(HARMLESS_MARKUP, ''));
}

/** Reads a body. That of a data file is empty. */
export function readBody(base: Prose, format: Format): Body {
  const { text } = base;
  let whole: ParsedBody | undefined;
  const parseWhole = (): ParsedBody | undefined => (whole ??= parseBody(verbatim(text), format));
  const parseMarkup = once(() => {
    if (!MARKUP.test(text)) return undefined;
    // In a script, a tag's attributes or maths, plain text has a say in what is hidden.
    const canAbridge = !whole && format === 'markdown' && !text.includes('$$');
    return canAbridge ? parseBody(abridge(text), format) : parseWhole();
  });
  const getMarkup = once(() => locateMarkup(parseMarkup()));
  const getIgnored = once(() => readComments(text, text.includes(IGNORE) ? findComments(getMarkup()) : []));

  return {
    getProse: once(() => findVisibleText(base, getMarkup())),
    getStructure: once(() => locateStructure(parseWhole(), base)),
    getInlines: once(() => locateStructure(parseMarkup(), base, INLINE_NODES)),
    findExemptions() {
      const marked = LANG_ATTRIBUTE.test(text) ? findLanguageRanges(getMarkup().elements) : [];
      return locateAll(base, [...getIgnored().exemptions, ...marked]);
    },
    findFaults() {
      const mayFail = (format === 'mdx' && MDX_SYNTAX.test(text)) || mayParseSlowly(text);
      const invalid = mayFail ? parseWhole()?.fault : undefined;
      return locateAll(base, [...(invalid ? [invalid] : []), ...getIgnored().faults]);
    },
  };
}

function parseBody(input: Prose, format: Format): ParsedBody | undefined {
  if (!isDialect(format)) return undefined;
  const parsed = parseMarkdown(input.text, format);
  return { ...parsed, input, getMarkup: once(() => readTree(parsed.tree, input.text, parsed.plugins)) };
}

function locateMarkup(parsed: ParsedBody | undefined): Markup {
  if (!parsed) return { hidden: [], comments: [], elements: [] };
  const { input } = parsed;
  const markup = parsed.getMarkup();
  return {
    hidden: markup.hidden.map(input.locate),
    comments: markup.comments.map(input.locate),
    elements: markup.elements.map((element) => ({ ...element, ...input.locate(element) })),
  };
}

function locateStructure(parsed: ParsedBody | undefined, base: Prose, only?: Set<string>): Structure {
  if (!parsed) return makeStructure();
  const { input, getMarkup } = parsed;
  const located: Prose = { text: input.text, locate: (range) => base.locate(input.locate(range)) };
  return readStructure(parsed, getMarkup().elements, located, only);
}
