/** Control characters, line separators and the marks that reorder a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job
const UNPRINTABLE = /[\0-\x1F\x7F-\x9F\u2028\u2029\p{Bidi_Control}]/gu;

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

/** The first `length` characters, and `…` if there are more. */
export function keepStart(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

/** The last `length` characters, after `…` if there are more. */
export function keepEnd(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `…${characters.slice(-length).join('')}` : text;
}
