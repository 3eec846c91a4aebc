import type { Nodes } from 'mdast';
import type { Extension, Handle, Token } from 'mdast-util-from-markdown';
import { lazy } from '../../platform/lazy.ts';
import { hideAround, hideDefinition, type Span } from '../markup/span.ts';
import type { Range } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { type Dollars, syntaxFor } from './syntax.ts';

const mdast = lazy<typeof import('mdast-util-from-markdown')>('mdast-util-from-markdown');
const unist = lazy<typeof import('unist-util-visit')>('unist-util-visit');

/** What the parser knows and its tree forgets. */
interface Tokens {
  titles: Map<unknown, Range>;
  /** Where the label of a link or of a footnote's definition ends. */
  labelEnds: Map<unknown, number>;
  tags: Span[];
}

/** The spans of a text, in order, as mdast reads it. This defines what is prose. It throws on broken MDX. */
export function parseSpans(text: string, dialect: Dialect, dollars: Dollars = 'judged'): Span[] {
  const tokens: Tokens = { titles: new Map(), labelEnds: new Map(), tags: [] };
  const { extensions, mdastExtensions } = syntaxFor(text, dialect, dollars);
  // The parser would drop a BOM, and count its offsets from after it.
  const tree = mdast().fromMarkdown(text.replace(/^\uFEFF/, 'x'), {
    extensions,
    mdastExtensions: [...mdastExtensions, recorder(tokens)],
  });
  const spans = tokens.tags;
  unist().visit(tree, (node) => {
    spans.push(...spansOf(node, text, tokens));
  });
  return spans.sort((a, b) => a.start - b.start);
}

function spansOf(node: Nodes, text: string, { titles, labelEnds }: Tokens): Span[] {
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  switch (node.type) {
    case 'code':
    case 'math':
    case 'inlineCode':
    case 'inlineMath':
    case 'footnoteReference':
    case 'mdxjsEsm':
      return [trimmed('hidden', text, start, end)];
    case 'html':
      return [trimmed('html', text, start, end)];
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return [{ kind: 'comment', start, end }];
    case 'definition':
      return hideDefinition(text, start, trimmed('hidden', text, start, end).end, titles.get(node));
    case 'footnoteDefinition':
      return hideAround(start, labelEnds.get(node) ?? start);
    case 'link':
    case 'linkReference': {
      // An autolink has no label, and `[text]` nothing but.
      const tail = labelEnds.get(node) ?? start;
      return tail < end ? hideAround(tail, end, titles.get(node)) : [];
    }
    default:
      return [];
  }
}

/** Whether a block's node takes in the blanks around it depends on its container, and means nothing. */
function trimmed(kind: Span['kind'], text: string, from: number, to: number): Span {
  let start = from;
  let end = to;
  while (start < end && ' \t\n'.includes(text.charAt(start))) start++;
  while (start < end && ' \t\n'.includes(text.charAt(end - 1))) end--;
  return { kind, start, end };
}

/** Listens to tokens for which mdast has no handler of its own. */
function recorder({ titles, labelEnds, tags }: Tokens): Extension {
  const rangeOf = ({ start, end }: Token): Range => ({ start: start.offset, end: end.offset });
  const title: Handle = function (token) {
    titles.set(this.stack.at(-1), rangeOf(token));
  };
  const labelEnd: Handle = function (token) {
    const owner = this.stack.findLast(({ type }) => type === 'link' || type === 'footnoteDefinition');
    if (this.stack.at(-1)?.type !== 'definition') labelEnds.set(owner, token.end.offset);
  };
  const tagMarker: Handle = function (token) {
    const open = tags.at(-1);
    if (open && this.sliceSerialize(token) === '>') open.end = token.end.offset;
    else tags.push({ kind: 'tag', ...rangeOf(token) });
  };
  return {
    enter: {
      // An image's node keeps its description as a bare string. A link's keeps the code and tags in it.
      image(token) {
        this.enter({ type: 'link', url: '', children: [] }, token);
      },
    },
    exit: {
      image(token) {
        this.exit(token);
      },
      resourceTitle: title,
      definitionTitle: title,
      labelMarker: labelEnd,
      definitionMarker: labelEnd,
      mdxJsxFlowTagMarker: tagMarker,
      mdxJsxTextTagMarker: tagMarker,
    },
  };
}
