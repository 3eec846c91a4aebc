import type { Dialect, Format } from './types.ts';

const FORMATS = new Map<string, Format>([
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['mdown', 'markdown'],
  ['mkdn', 'markdown'],
  ['mkd', 'markdown'],
  ['mdwn', 'markdown'],
  ['mdx', 'mdx'],
  ['mdoc', 'markdoc'],
  ['json', 'json'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['toml', 'toml'],
]);

/** The format that a file's extension names, in any letter case. */
export function detectFormat(path: string): Format | undefined {
  const dot = path.lastIndexOf('.');
  return dot < 0 ? undefined : FORMATS.get(path.slice(dot + 1).toLowerCase());
}

/** Whether a file is Markdown, MDX or Markdoc. */
export function isArticle(path: string): boolean {
  return isDialect(detectFormat(path));
}

/** Whether a format is Markdown, MDX or Markdoc. */
export function isDialect(format: Format | undefined): format is Dialect {
  return format === 'markdown' || format === 'mdx' || format === 'markdoc';
}

/** Whether a file is an HTML page. `detectFormat` leaves these out, because no loader takes one for content. */
export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}
