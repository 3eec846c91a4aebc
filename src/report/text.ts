import { lazy } from '../document/lazy.ts';

const stringWidth = lazy<typeof import('string-width')>('string-width');

/** Control characters, line separators and the marks that reorder a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job
const UNPRINTABLE = /[\0-\x1F\x7F-\x9F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

/** Makes users' text safe to print on one line: it can't move a terminal's cursor or give a CI runner a command. */
export function printable(text: string): string {
  return text
    .replace(UNPRINTABLE, (char) => (/[\t\r\n]/.test(char) ? ' ' : `\\u{${char.charCodeAt(0).toString(16)}}`))
    .replaceAll('##[', '##\\[');
}

/** A file's name, safe to begin a line with. GitHub's runner obeys any line that begins with `::`. */
export function printablePath(file: string): string {
  return printable(/^\s*::/.test(file) ? `./${file}` : file);
}

/** Kana, kanji, Hangul syllables and full-width forms, which are most of what we print and always take two cells. */
const WIDE = /[\u3001-\u3029\u3041-\u3096\u30A1-\u30FF\u4E00-\u9FFF\uAC00-\uD7A3\uFF01-\uFF60]/g;

/** The terminal cells that a text takes. */
export function widthOf(text: string): number {
  const rest = text.replace(WIDE, '');
  return 2 * (text.length - rest.length) + (/^[ -~]*$/.test(rest) ? rest.length : stringWidth().default(rest));
}

/** `1 file`, `1,774 files`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** `1,774`. `toLocaleString` would load locale data, which takes longer than checking a file. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** `69.2%`. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Indented lines whose columns line up. `align` has an `l` or an `r` for each column. */
export function table(rows: string[][], align: string): string[] {
  const cells = rows.map((row) => row.map((cell, column) => (column === 0 ? printablePath(cell) : printable(cell))));
  const widths = [...align].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  return cells.map((row) => {
    const padded = row.map((cell, column) => {
      const gap = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
      return align[column] === 'r' ? gap + cell : cell + gap;
    });
    return `  ${padded.join('  ')}`.trimEnd();
  });
}
