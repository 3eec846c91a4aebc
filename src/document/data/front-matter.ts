import { excerpt } from '../prose.ts';
import type { Prose } from '../types.ts';
import { type Data, readData } from './data.ts';

/** As in Astro, blank lines may come first, and any line that begins with either fence is the end. */
const OPENING_FENCE = /^(?:\s*\n)?(---|\+\+\+)/;
const CLOSING_FENCE = /\n(?:---|\+\+\+)(?:[ \t]*\n)?/;

/** Reads an article's front matter, and says where its body begins. */
export function readFrontMatter(article: Prose): Data & { bodyStart: number } {
  const none = { data: undefined, fields: [], exemptions: [], faults: [], bodyStart: 0 };
  const opening = OPENING_FENCE.exec(article.text);
  if (!opening) return none;
  const start = opening[0].length;
  const closing = CLOSING_FENCE.exec(article.text.slice(start));
  if (!closing) return none;

  const end = start + closing.index;
  const matter = excerpt(article, start, end + 1);
  const read = readData(matter, opening[1] === '+++' ? 'toml' : 'yaml');
  const isData = typeof read.data === 'object' && read.data !== null;
  if (isData || matter.text.trim() === '') return { ...read, bodyStart: end + closing[0].length };
  // This is broken front matter, or text between two rules. Either way, its words are still to be checked.
  return { ...none, faults: read.faults };
}
