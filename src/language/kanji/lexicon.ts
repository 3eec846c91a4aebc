import { isChinese, type Word } from '../classes.ts';
import { FREE_KANJI, WORDS } from '../tables/words.ts';
import { PACKED_WIDTH, unpackAt } from './packing.ts';

/** The rows of `WORDS` that have been used, split into their groups, by the code of their first kanji. */
const rows = new Map<number, string[]>();
let free: Uint8Array | undefined;

/** What the lexicon knows of the `length` characters of `text` from `start`. The table is searched where it lies. */
export function lookUp(text: string, start: number, length: number): Word | undefined {
  const group = rowOf(text.charCodeAt(start))[length - 1] ?? '';
  const record = seek(group, length, text, start, length);
  return compare(group, record, text, start, length) === 0 ? kindAt(group, record, length) : undefined;
}

/** Whether a word of Chinese, which has two characters or three, begins with the two at `start`. */
export function beginsChineseWord(text: string, start: number): boolean {
  if (isChinese(lookUp(text, start, 2))) return true;
  const group = rowOf(text.charCodeAt(start))[2] ?? '';
  for (
    let record = seek(group, 3, text, start, 2);
    compare(group, record, text, start, 2) === 0;
    record += widthOf(3)
  ) {
    if (isChinese(kindAt(group, record, 3))) return true;
  }
  return false;
}

/** Whether the kanji at `index` is a Japanese word or affix by itself, as 本 and 各 are and 需 is not. */
export function isFree(text: string, index = 0): boolean {
  if (free === undefined) {
    free = new Uint8Array(0x10000);
    for (let at = 0; at < FREE_KANJI.length; at++) free[FREE_KANJI.charCodeAt(at)] = 1;
  }
  return free[text.charCodeAt(index)] === 1;
}

/** A record is a word without its first kanji, which the row gives, and then the letter of its kind. */
function widthOf(length: number): number {
  return (length - 1) * PACKED_WIDTH + 1;
}

function kindAt(group: string, record: number, length: number): Word {
  return group.charAt(record + widthOf(length) - 1) as Word;
}

/** Where the first record lies that doesn't sort before the `count` characters at `start`. */
function seek(group: string, length: number, text: string, start: number, count: number): number {
  const width = widthOf(length);
  let low = 0;
  let high = group.length / width;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(group, middle * width, text, start, count) < 0) low = middle + 1;
    else high = middle;
  }
  return low * width;
}

function compare(group: string, record: number, text: string, start: number, count: number): number {
  let order = record < group.length ? 0 : 1;
  for (let offset = 1; offset < count && order === 0; offset++) {
    order = unpackAt(group, record + (offset - 1) * PACKED_WIDTH) - text.charCodeAt(start + offset);
  }
  return order;
}

function rowOf(code: number): string[] {
  let row = rows.get(code);
  if (row === undefined) {
    row = findRow(code)?.split(' ') ?? [];
    rows.set(code, row);
  }
  return row;
}

function findRow(code: number): string | undefined {
  let low = 0;
  let high = WORDS.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = unpackAt(WORDS[middle] as string, 0) - code;
    if (order === 0) return WORDS[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
