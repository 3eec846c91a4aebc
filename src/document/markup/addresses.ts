import { endOfMatch, matchAt } from '../search.ts';
import type { Range } from '../types.ts';

/**
 * What gives a bare URL or an e-mail address away. Each form starts with its rare character and looks back for the
 * rest, so ordinary letters cost the search nothing.
 */
const ADDRESS =
  /:(?<=([a-z][a-z\d+]{1,15}):)\/\/|\.(?<=\b(www)\.)(?=[a-z\d])|@(?<=([\w.+-]{1,64})@)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,}/gi;

const ASCII_PART = /[\w\-.~:/?#@!$&+,;=%\u00C0-\u024F]+/y;

/**
 * Other letters belong to a URL where a part of its path or query begins, as in `/wiki/漢字`. Hiragana never do: a
 * sentence that goes on after a URL goes on with a particle.
 */
const NATIVE_PART = /(?<=[/=#_+-]|[a-z]:)(?:(?![ぁ-ゟ])[\p{L}\p{M}\p{N}・]){1,255}/uy;

/** `/a(1)` and `/wiki/Go_(言語)` are all URL, where `/a(説明)` is a URL and a remark on it. */
const PARENTHESES = /\([\w%.,+-]*\)|(?<=_)\([^\s()]*\)/y;

const SENTENCE_PUNCTUATION = '.,:;!?_~';

/** The bare URLs and e-mail addresses in a text, in order. */
export function addressesIn(text: string): Range[] {
  const addresses: Range[] = [];
  let end = 0;
  for (let match = matchAt(ADDRESS, text, 0); match; match = matchAt(ADDRESS, text, end)) {
    const [found, scheme, www, mailbox] = match;
    const start = Math.max(end, match.index - (scheme ?? www ?? mailbox ?? '').length);
    end = mailbox ? match.index + found.length : endOfUrl(text, match.index + found.length);
    addresses.push({ start, end });
  }
  return addresses;
}

function endOfUrl(text: string, from: number): number {
  let end = from;
  for (let next = from; next >= 0; next = endOfPart(text, end)) end = next;
  while (end > from && SENTENCE_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return end;
}

function endOfPart(text: string, start: number): number {
  if (text[start] === '(') return endOfMatch(PARENTHESES, text, start);
  const end = endOfMatch(ASCII_PART, text, start);
  return end < 0 && text.charCodeAt(start) > 0x7f ? endOfMatch(NATIVE_PART, text, start) : end;
}
