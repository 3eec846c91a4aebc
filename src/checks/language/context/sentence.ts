/** How far to look on either side: about a clause. A bound also keeps the time linear. */
export const REACH = 48;

/** What parts one sentence from the next. */
export const SENTENCE_END = /[。\n]|[.!?] [A-ZА-Я가-힣]/;

/** The sentence around a range, as far as about a clause on either side. */
export function sliceSentence(text: string, start: number, end: number): string {
  const before = text.slice(Math.max(0, start - REACH), start).split(SENTENCE_END);
  const after = text.slice(end, end + REACH).split(SENTENCE_END);
  return before.at(-1) + text.slice(start, end) + after[0];
}
