import { endOfMatch, matchAt } from '../../platform/search.ts';
import { HIDDEN } from '../prose.ts';
import type { Range } from '../types.ts';

/**
 * What gives a bare URL or an e-mail address away. Each form starts with its rare character and looks back for the
 * rest, so ordinary letters cost the search nothing.
 */
const ADDRESS =
  /:(?<=([a-z][a-z\d+]{1,15}):)\/\/|\.(?<=\b(www)\.)(?=[a-z\d])|@(?<=([\w.+-]{1,64})@)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,}/gi;

/** A letter or digit of any script but hiragana. */
const LETTER = String.raw`(?![ぁ-ゟ])[\p{L}\p{M}\p{N}・]`;

/** No file system takes a longer name, and the bound keeps a search that fails short. */
const MAX_NAME_LENGTH = 255;

/** `./`, `../`, `~/`, `@/` or a drive, seen from its separator. */
const MARKED_ROOT = String.raw`(?<=(?<![\w./\\])(\.{1,2}|[~@]|[A-Za-z]:)[/\\])(?![/\\])`;

/**
 * A slash also means "or", as in `入力/出力`. It is a root only where a word may begin, and before a folder that has an
 * ASCII name or leads to a file with an extension.
 */
const BARE_ROOT =
  String.raw`(?<=(?:^|[\s(（「『"'*|：、。はをにのがでとへ])\/)` +
  String.raw`(?=[\w.-]{1,${MAX_NAME_LENGTH}}\/|(?:${LETTER}){1,${MAX_NAME_LENGTH}}\/(?:${LETTER}|[/_-]){1,${MAX_NAME_LENGTH}}\.[a-z])`;

const PATH = new RegExp(String.raw`[/\\](?:${MARKED_ROOT}|${BARE_ROOT})(?:${LETTER}|[/\\_.@%+-])+`, 'gu');

const ASCII_PART = /[\w\-.~:/?#@!$&+,;=%\u00C0-\u024F]+/y;

/**
 * Other letters belong to a URL where a part of its path or query begins, as in `/wiki/漢字`. Hiragana never do: a
 * sentence that goes on after a URL goes on with a particle.
 */
const NATIVE_PART = new RegExp(`(?<=[/=#_+-]|[a-z]:)(?:${LETTER}){1,${MAX_NAME_LENGTH}}`, 'uy');

/** In the middle of a part, as in `/wiki/2024年`, they belong to it only if no sentence goes on from them. */
const NATIVE_ENDING = new RegExp(
  String.raw`(?:${LETTER}|[_.~:?#&=%+-]){1,${MAX_NAME_LENGTH}}(?=[\s/\]${HIDDEN}]|(?<=_)\(|$)`,
  'uy',
);

/** `/a(1)` and `/wiki/Go_(言語)` are all URL, where `/a(説明)` is a URL and a remark on it. */
const PARENTHESES = /\([\w%.,+-]*\)|(?<=_)\([^\s()]*\)/y;

const SENTENCE_PUNCTUATION = '.,:;!?_~';

/** The bare URLs and e-mail addresses in a text, in order. */
export function findAddresses(text: string): Range[] {
  const addresses: Range[] = [];
  let end = 0;
  for (let match = matchAt(ADDRESS, text, 0); match; match = matchAt(ADDRESS, text, end)) {
    const [found, scheme, www, mailbox] = match;
    const start = Math.max(end, match.index - (scheme ?? www ?? mailbox ?? '').length);
    end = mailbox ? match.index + found.length : findUrlEnd(text, match.index + found.length);
    addresses.push({ start, end });
  }
  return addresses;
}

/** The file paths in a text that has no URL left in it, in order. Like a URL, a path ends at hiragana. */
export function findPaths(text: string): Range[] {
  const paths: Range[] = [];
  let end = 0;
  for (let match = matchAt(PATH, text, 0); match; match = matchAt(PATH, text, end)) {
    const [found, root = ''] = match;
    const start = Math.max(end, match.index - root.length);
    end = dropPunctuation(text, match.index, match.index + found.length);
    paths.push({ start, end });
  }
  return paths;
}

function findUrlEnd(text: string, from: number): number {
  let end = from;
  let inPath = false;
  for (let next = from; next >= 0; next = findPartEnd(text, end, inPath)) {
    inPath ||= text.slice(end, next).includes('/');
    end = next;
  }
  return dropPunctuation(text, from, end);
}

function dropPunctuation(text: string, from: number, to: number): number {
  let end = to;
  while (end > from && SENTENCE_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return end;
}

function findPartEnd(text: string, start: number, inPath: boolean): number {
  if (text[start] === '(') return endOfMatch(PARENTHESES, text, start);
  const end = endOfMatch(ASCII_PART, text, start);
  if (end >= 0 || text.charCodeAt(start) <= 0x7f) return end;
  const nativeEnd = endOfMatch(NATIVE_PART, text, start);
  return nativeEnd < 0 && inPath ? endOfMatch(NATIVE_ENDING, text, start) : nativeEnd;
}
