const TEX = /\\[a-z]|[\^_]\{/i;
const SENTENCE = /[ぁ-ゖ、。，`]/;

/**
 * Whether a pair of single dollars, which fills a range of a text, holds maths. Most sites have no maths plugin, and
 * on those the text between two prices or two shell variables is published like any other.
 */
export function isMaths(text: string, start: number, end: number): boolean {
  const content = text.slice(start + 1, end - 1);
  if (TEX.test(content)) return true;
  if (/\d/.test(text.charAt(end)) || SENTENCE.test(content)) return false;
  // `$ x $` is padded on purpose. In `$HOME or $PATH`, the second dollar begins a word.
  return /^\s/.test(content) === /\s$/.test(content);
}
