import type { Options } from 'mdast-util-from-markdown';
import { lazy } from '../../platform/lazy.ts';
import type { Dialect } from './dialect.ts';
import { isMaths } from './maths.ts';

const gfm = lazy<typeof import('micromark-extension-gfm')>('micromark-extension-gfm');
const gfmNodes = lazy<typeof import('mdast-util-gfm')>('mdast-util-gfm');
const math = lazy<typeof import('micromark-extension-math')>('micromark-extension-math');
const mathNodes = lazy<typeof import('mdast-util-math')>('mdast-util-math');
const mdx = lazy<typeof import('micromark-extension-mdxjs')>('micromark-extension-mdxjs');
const mdxNodes = lazy<typeof import('mdast-util-mdx')>('mdast-util-mdx');

type Extension = NonNullable<Options['extensions']>[number];
type NodeExtensions = NonNullable<Options['mdastExtensions']>;

/** What dollars mean: maths unless they look like prices, always maths as with remark-math, or never as without it. */
export type Dollars = 'judged' | 'maths' | 'text';

/**
 * Emphasis hides nothing, and takes quadratic time to pair. GFM's bare URLs run on to the next space, which in Japanese
 * is the end of the paragraph.
 */
const UNUSED = ['attention', 'strikethrough', 'tasklistCheck', 'protocolAutolink', 'wwwAutolink', 'emailAutolink'];

const DOLLAR = '$'.charCodeAt(0);

/** The extensions with which mdast reads a text. */
export function syntaxFor(
  text: string,
  dialect: Dialect,
  dollars: Dollars,
): { extensions: Extension[]; mdastExtensions: NodeExtensions } {
  const disabled = dialect === 'markdoc' ? [...UNUSED, 'codeIndented'] : UNUSED;
  const extensions: Extension[] = [gfm().gfm(), { disable: { null: disabled } }];
  // GFM's one transform is a second search for bare URLs.
  const gfmHandlers = gfmNodes()
    .gfmFromMarkdown()
    .filter(({ transforms }) => !transforms);
  const mdastExtensions: NodeExtensions = [gfmHandlers, mathNodes().mathFromMarkdown()];
  // Loading the maths extension loads all of KaTeX.
  if (dollars !== 'text' && text.includes('$')) {
    extensions.push(dollars === 'maths' ? math().math() : mathWithoutPrices(text));
  }
  if (dialect === 'mdx') {
    extensions.push(mdx().mdxjs());
    mdastExtensions.push(mdxNodes().mdxFromMarkdown());
  }
  return { extensions, mdastExtensions };
}

/** A price has to be refused while parsing: afterwards, the links and code between two prices would be lost. */
function mathWithoutPrices(text: string): Extension {
  const extension = math().math();
  const inline = [extension.text?.[DOLLAR] ?? []].flat().map((construct): typeof construct => ({
    ...construct,
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      const judge: typeof ok = (code) => (isMaths(text, start, this.now().offset) ? ok(code) : nok(code));
      return construct.tokenize.call(this, effects, judge, nok);
    },
  }));
  return { ...extension, text: { [DOLLAR]: inline } };
}
