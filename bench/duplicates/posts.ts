import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { append, type Post, type Random } from './corpus.ts';

/** The share of a generated site that ends in one footer, and the share that is one post again. */
export interface Shape {
  footers: number;
  copies: number;
}

const POST_BYTES = 7000;
const FOOTER_BYTES = 900;
const PARAGRAPH = 160;
const FILES_A_FOLDER = 1000;

/** Text is copied from the corpus in runs up to this long, so that posts share words and phrases but no sentences. */
const MAX_RUN = 12;

/** Returns the function that makes up prose: runs of the corpus, each joined to the next at a pair of characters. */
export function writerOf(posts: Post[], random: Random): (bytes: number) => string {
  const text = posts.map(({ plain }) => plain.replace(/[`<{$~\\&]/g, '')).join(' ');
  const places = new Map<string, number[]>();
  for (let at = 2; at + MAX_RUN <= text.length; at++) append(places, text.slice(at - 2, at), at);
  const paragraph = (): string => {
    let written = '';
    for (let at = random.below(text.length - MAX_RUN); written.length < PARAGRAPH; ) {
      const end = at + 1 + random.below(MAX_RUN);
      written += text.slice(at, end);
      const next = places.get(text.slice(end - 2, end)) ?? [];
      // A rare pair leads back to where it was, and following it would copy a sentence.
      at = next.length > MAX_RUN ? random.pick(next) : random.below(text.length - MAX_RUN);
    }
    return `${written.trim().toWellFormed()}。\n\n`;
  };
  return (bytes) => {
    const paragraphs: string[] = [];
    for (let size = 0; size < bytes; size += Buffer.byteLength(paragraphs.at(-1) ?? '')) paragraphs.push(paragraph());
    return paragraphs.join('');
  };
}

/** Writes a site of dated posts of about 7 KB. */
export function writeSite(folder: string, count: number, shape: Shape, write: (bytes: number) => string): void {
  const [footer, original] = [write(FOOTER_BYTES), write(POST_BYTES)];
  for (let index = 0; index < count; index++) {
    const place = (index % 100) / 100;
    const date = new Date(Date.UTC(2020, 0, 1, index)).toISOString();
    const body =
      place < shape.copies
        ? `${original}${write(1)}`
        : place < shape.copies + shape.footers
          ? write(POST_BYTES - FOOTER_BYTES) + footer
          : write(POST_BYTES);
    const directory = path.join(folder, `part${Math.floor(index / FILES_A_FOLDER)}`);
    if (index % FILES_A_FOLDER === 0) mkdirSync(directory, { recursive: true });
    writeFileSync(path.join(directory, `${index}.md`), `---\ntitle: Post ${index}\ndate: ${date}\n---\n\n${body}`);
  }
}
