import type { Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { lazy, once } from '../../platform/lazy.ts';
import { MAX_PARSE_MS, TOO_COMPLEX } from '../limits.ts';
import { indexOffsets, makeFault } from '../position.ts';
import type { Fault, Position } from '../types.ts';
import { parseWithSatteri } from './satteri.ts';

const vm = lazy<typeof import('node:vm')>('node:vm');
const getContext = once(() => vm().createContext());

/** What the parser throws. When JavaScript is at fault, `cause` says how. */
type MdxError = Error & Partial<Position> & { cause?: Error };

/** No plugin mends these. Anything else may be syntax that the site adds, and must not fail a build that Astro passes. */
const UNBALANCED_TAGS = /closing (?:tag|slash)/i;
/** satteri takes some of these, such as a closing tag that is indented into a list. */
const DISPUTED = /the end of `(?!paragraph)|lazy line|import\/exports/;
const EXHAUSTED = /call stack size|stack space|timed out/;

/** remark's options for MDX: with `$$` as maths, with `$` too, and with neither. */
const getOptions = once((): Options[] => {
  const { gfm } = lazy<typeof import('micromark-extension-gfm')>('micromark-extension-gfm')();
  const { math } = lazy<typeof import('micromark-extension-math')>('micromark-extension-math')();
  const { mdxjs } = lazy<typeof import('micromark-extension-mdxjs')>('micromark-extension-mdxjs')();
  const { gfmFromMarkdown } = lazy<typeof import('mdast-util-gfm')>('mdast-util-gfm')();
  const { mathFromMarkdown } = lazy<typeof import('mdast-util-math')>('mdast-util-math')();
  const { mdxFromMarkdown } = lazy<typeof import('mdast-util-mdx')>('mdast-util-mdx')();
  const syntax = [gfm(), mdxjs({ acornOptions: { ecmaVersion: 'latest', sourceType: 'module' }, addResult: false })];
  // GFM's one transform looks for more bare URLs, and leaves the text around them without positions.
  const gfmNodes = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  const mdastExtensions = [gfmNodes, mathFromMarkdown(), mdxFromMarkdown()];
  return [math({ singleDollarTextMath: false }), math(), {}].map((maths) => ({
    extensions: [...syntax, maths],
    mdastExtensions,
  }));
});

/** Parses MDX as Astro 5 and 6 do. What only Astro 7 takes has both a tree and a fault. */
export function parseMdx(text: string): { tree?: Root; fault?: Fault } {
  const errors: MdxError[] = [];
  // `$a<b$` is valid on a site with a maths plugin, and `<b>$$a</b>$$` on a site without one.
  for (const options of getOptions().slice(0, text.includes('$') ? undefined : 1)) {
    try {
      return { tree: runWithTimeLimit(() => fromMarkdown(text, options)) };
    } catch (thrown) {
      const error = thrown as MdxError;
      if (EXHAUSTED.test((error.cause ?? error).message)) return { fault: TOO_COMPLEX };
      errors.push(error);
    }
  }
  const fault = describeMdxError(errors[0] as MdxError, text);
  const tree = DISPUTED.test(fault.message) ? parseWithSatteri('mdxToMdast', text) : undefined;
  return { tree, fault: { ...fault, isRemarkOnly: tree !== undefined } };
}

/** Only `vm` can interrupt synchronous code. */
function runWithTimeLimit(parse: () => Root): Root {
  return vm().runInContext('parse()', Object.assign(getContext(), { parse }), { timeout: MAX_PARSE_MS });
}

function describeMdxError({ message: reason, line = 1, column = 1 }: MdxError, text: string): Fault {
  const problem = reason.replace(/ \(\d+:\d+(?:-\d+:\d+)?\)/g, '');
  const isDoubtful = !UNBALANCED_TAGS.test(problem);
  const subject = isDoubtful ? 'Unless a plugin reads it, this' : 'This';
  const message = `${subject} is not valid MDX: ${problem}. Correct it; a literal { or < is written \\{ or \\<.`;
  return { ...makeFault(text, indexOffsets(text)({ line, column }), message), isDoubtful };
}
