import type { Root } from 'mdast';
import type { Features } from 'satteri';
import { GateError } from '../../platform/errors.ts';
import { lazy } from '../../platform/lazy.ts';
import { bisect } from '../../platform/search.ts';
import { mayParseSlowly, TOO_COMPLEX } from '../limits.ts';
import { indexOffsets, makeFault } from '../position.ts';
import type { Fault } from '../types.ts';
import { parseInProcess, type Request } from './parser-process.ts';

/** Astro 7's own parser. It is native code, so the refinement must not import this module. */
const satteri = lazy<typeof import('satteri')>('satteri');

/** A text's tree, or else why it has none. */
export interface Attempt {
  tree?: Root;
  fault?: Fault;
}

/** `$$` is maths, and `$` is left to `findInlineMaths`. */
const DISPLAY_MATHS: Features['math'] = { singleDollarTextMath: false };

/** satteri's errors read `3:5: The problem (1:1) (rule-name)`. */
const MDX_ERROR = /^(?:(\d+):(\d+)\S*: )?(.*?)(?: \([\w-]+:[\w-]+\))?$/s;

/** No plugin mends these. Anything else may be syntax that the site adds, and must not fail a build that Astro passes. */
const UNBALANCED_TAGS = /closing (?:tag|slash)/i;

const CRASH =
  'This is not valid MDX, and crashes the parser. Look for a tag that is closed inside a list item or a quotation that it was not opened in, or for very deep nesting.';

/** Parses Markdown. No Markdown is known to crash satteri, but a flood of marks can keep it busy for minutes. */
export function parseCommonMark(text: string): Attempt {
  const features = { frontmatter: false, math: DISPLAY_MATHS };
  if (mayParseSlowly(text)) return parseApart({ text, isMdx: false, features });
  return { tree: loadSatteri().markdownToMdast(text, { features }) as Root };
}

/** Parses MDX, always in another process, because some invalid MDX crashes satteri. */
export function parseMdx(text: string): Attempt {
  const parse = (math: Features['math']): Attempt =>
    parseApart({ text, isMdx: true, features: { frontmatter: false, math } });
  const first = parse(DISPLAY_MATHS);
  if (first.tree || first.fault === TOO_COMPLEX || !text.includes('$')) return first;
  // `$a<b$` is valid on a site with a maths plugin, and `<b>$$a</b>$$` on a site without one.
  return [parse(true), parse(false)].find(({ tree }) => tree) ?? first;
}

function parseApart(request: Request): Attempt {
  const { MdastReader, materializeMdastTree } = loadSatteri();
  const reply = parseInProcess(request);
  // The reader takes 32-bit words from its bytes, and a copy is sure to be aligned for that.
  if ('tree' in reply) return { tree: materializeMdastTree(new MdastReader(new Uint8Array(reply.tree))) as Root };
  if ('error' in reply) return { fault: describeMdxError(reply.error, request.text) };
  if (reply.failure === 'start') {
    throw new GateError(
      'Cannot start the process that parses MDX.',
      'Allow Node to start threads and child processes.',
    );
  }
  return { fault: reply.failure === 'crash' && request.isMdx ? locateCrash(request) : TOO_COMPLEX };
}

function describeMdxError(error: string, text: string): Fault {
  const [, line = 1, column = 1, reason = ''] = MDX_ERROR.exec(error) ?? [];
  const problem = reason.replace(/ \(\d+:\d+(?:-\d+:\d+)?\)/g, '');
  const isDoubtful = !UNBALANCED_TAGS.test(problem);
  const subject = isDoubtful ? 'Unless a plugin reads it, this' : 'This';
  const message = `${subject} is not valid MDX: ${problem}. Correct it; a literal { or < is written \\{ or \\<.`;
  const offset = indexOffsets(text)({ line: Number(line), column: Number(column) });
  return { ...makeFault(text, offset, message), isDoubtful };
}

/** A crash names no place, so the lines are halved to find the first one with which it happens. */
function locateCrash(request: Request): Fault {
  const lines = [...request.text.matchAll(/\S.*/g)];
  const isSafeUpTo = (index: number): boolean =>
    !('failure' in parseInProcess({ ...request, text: request.text.slice(0, lines[index + 1]?.index) }));
  return makeFault(request.text, lines[bisect(lines.length - 1, isSafeUpTo)]?.index ?? 0, CRASH);
}

function loadSatteri(): typeof import('satteri') {
  try {
    return satteri();
  } catch {
    throw new GateError(
      `Cannot load satteri, the Markdown parser: its binary for ${process.platform}-${process.arch} is missing.`,
      'It is an optional dependency. Install again on this machine, without --omit=optional or --no-optional.',
    );
  }
}
