import type { Root } from 'mdast';
import { GateError } from '../../platform/errors.ts';
import { findLibrary, lazy } from '../../platform/lazy.ts';
import { MAX_PARSE_MS, mayParseSlowly } from '../limits.ts';

/** Astro 7's own parser. It is native code, so the refinement must not import this module. */
const satteri = lazy<typeof import('satteri')>('satteri');
const childProcess = lazy<typeof import('node:child_process')>('node:child_process');

/** `$$` is maths, and `$` is left to `findInlineMaths`. */
const OPTIONS = { features: { frontmatter: false, math: { singleDollarTextMath: false } } };

/** On some floods of marks, satteri's memory grows with the square too. */
const MAX_KILOBYTES = 1_000_000;

type Method = 'markdownToMdast' | 'mdxToMdast';

/**
 * Parses a text, unless satteri can't. Nothing can interrupt native code or catch its crash, so a child process first
 * tries Markdown that may be slow, and any MDX, since some invalid MDX ends the process.
 */
export function parseWithSatteri(method: Method, text: string): Root | undefined {
  const parse = loadSatteri()[method];
  const needsTrial = method === 'mdxToMdast' || mayParseSlowly(text);
  return !needsTrial || parsesInChild(method, text) ? (parse(text, OPTIONS) as Root) : undefined;
}

function parsesInChild(method: Method, input: string): boolean {
  // On Linux a child begins with its parent's peak, so only the growth tells.
  const script = `
    const before = process.resourceUsage().maxRSS;
    require(process.argv[1]).${method}(require('fs').readFileSync(0, 'utf8'), ${JSON.stringify(OPTIONS)});
    process.exit(process.resourceUsage().maxRSS - before > ${MAX_KILOBYTES} ? 1 : 0);`;
  const args = ['-e', script, findLibrary('satteri')];
  return childProcess().spawnSync(process.execPath, args, { input, timeout: MAX_PARSE_MS }).status === 0;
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
