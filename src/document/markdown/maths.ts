import type { Span } from '../markup/span.ts';

const TEX = /\\[a-z]|[\^_]\{/i;
const SENTENCE = /[ぁ-ゖ、。，`]/;

/**
 * Whether a pair of dollars or of rows of dollars, which fills a range of a text, holds maths. Most sites have no maths plugin, and
 * on those the text between two prices or two shell variables is published like any other.
 */
export function isMaths(text: string, start: number, end: number): boolean {
  const content = text.slice(start + 1, end - 1);
  const single = !content.startsWith('$');
  // A price decides before TeX does, since a Windows path between two prices looks like a command.
  if (single && /\d/.test(text.charAt(end))) return false;
  if (TEX.test(content)) return true;
  if (SENTENCE.test(content)) return false;
  // `$ x $` is padded on purpose. In `$HOME or $PATH`, the second dollar begins a word.
  return !single || /^\s/.test(content) === /\s$/.test(content);
}

/**
 * The text with letters for the dollars of each `$$` block that nothing closes and that holds a sentence. Such a block
 * would take the rest of an article out of the check.
 */
export function withoutStrayFences(text: string, spans: readonly Span[]): string {
  let masked = '';
  for (const { kind, start, end } of spans) {
    if (kind !== 'hidden' || !text.startsWith('$$', start)) continue;
    const content = text.slice(start, end).replace(/^\$+/, '');
    if (content.includes('$$') || !SENTENCE.test(content)) continue;
    masked += text.slice(masked.length, start).padEnd(end - content.length - masked.length, 'x');
  }
  return masked + text.slice(masked.length);
}
