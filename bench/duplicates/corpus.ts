import path from 'node:path';
import { toLetters } from '../../src/checks/duplicates/letters.ts';
import { readDocumentFile } from '../../src/document/file.ts';
import { isArticle } from '../../src/document/format.ts';
import { HIDDEN } from '../../src/document/prose.ts';
import { walk } from '../../src/platform/walk.ts';

/** An article of the corpus. */
export interface Post {
  file: string;
  source: string;
  /** The source without its front matter. */
  body: string;
  /** What a reader reads: no code, URLs, markup or line breaks. */
  plain: string;
  letters: Buffer;
}

/** A source of seeded random numbers. */
export interface Random {
  below(limit: number): number;
  pick<Item>(items: ArrayLike<Item>): Item;
  shuffled<Item>(items: Item[]): Item[];
}

/** The Park and Miller generator, which is enough to sample text and the same on every machine. */
export function seeded(seed: number): Random {
  let state = seed;
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
  return {
    below,
    pick: <Item>(items: ArrayLike<Item>) => items[below(items.length)] as Item,
    shuffled: (items) =>
      items
        .map((item) => ({ item, key: below(2 ** 30) }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}

/** Every article under the folders, in a fixed order. */
export function readPosts(folders: string[]): Post[] {
  const onError = (_folder: string, error: unknown): never => {
    throw error;
  };
  const files = folders.flatMap((folder) => walk(folder, { onError }).map((name) => path.join(folder, name)));
  return files
    .filter(isArticle)
    .sort()
    .map((file) => {
      const { source, body } = readDocumentFile(file);
      const plain = body.text.replace(new RegExp(`[${HIDDEN}#*|>[\\]-]`, 'g'), '').replace(/\s+/g, ' ');
      const letters = Buffer.from(toLetters(plain));
      return { file, source, body: source.slice(body.locate({ start: 0, end: 0 }).start), plain, letters };
    });
}

/** Replaces, drops or adds a character at a share `noise` of the places, as a transcript does. */
export function garble(text: string, noise: number, random: Random): string {
  const edits = [() => random.pick(text), () => '', (char: string) => char + random.pick(text)];
  return Array.from(text, (char) => (random.below(1000) < 1000 * noise ? random.pick(edits)(char) : char)).join('');
}

/** Adds a value to the list under a key. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

/** Prints rows as a Markdown table, under a title. */
export function printTable(title: string, [head = [], ...rows]: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

/** `3 of 4000 (0.07%)`. */
export function outOf(count: number, total: number): string {
  return total === 0 ? 'none ran' : `${count} of ${total} (${((100 * count) / total).toFixed(2)}%)`;
}
