/** Shorter words are too often abbreviations, commands or romanised Japanese, so no list holds them. */
export const SHORTEST_LISTED = 5;

/** A word as the lists spell it. They are in ASCII, which loads faster, and models drop accents anyway. */
export function foldAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ı', 'i')
    .replaceAll('ł', 'l')
    .replaceAll('ß', 'ss');
}

/** Sorted words as a list: a row for each length, with nothing between words, so that it is searched where it lies. */
export function packList(words: string[]): string[] {
  const longest = Math.max(...words.map((word) => word.length));
  return Array.from({ length: longest + 1 }, (_, length) => words.filter((word) => word.length === length).join(''));
}

/** Whether such a list holds `word`. */
export function isListed(list: string[], word: string): boolean {
  const { length } = word;
  const row = list[length] ?? '';
  // Every lower-case word in a Japanese sentence comes here, so the search is written out, and copies nothing.
  let low = 0;
  let high = row.length / length;
  while (low < high) {
    const middle = (low + high) >> 1;
    let order = 0;
    for (let index = 0; index < length && order === 0; index++) {
      order = row.charCodeAt(middle * length + index) - word.charCodeAt(index);
    }
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}
