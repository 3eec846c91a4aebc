import type { Format } from '../types.ts';

/** The formats that are Markdown at heart. MDX and Markdoc have no indented code, and MDX has JSX in place of HTML. */
export type Dialect = Extract<Format, 'markdown' | 'mdx' | 'markdoc'>;
