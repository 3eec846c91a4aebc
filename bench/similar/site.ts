import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** With these, a post is about 7 KB of Japanese. */
const PASSAGES_PER_POST = 7;

/** A post stays on one subject, because its passages come from this many that lie together in the corpus. */
const NEIGHBOURHOOD = 40;

const POSTS_PER_FOLDER = 1000;

/** Writes a site of `size` posts, each a different choice of real passages, for timing the whole command. */
export function writeSite(passages: string[], size: number, folder: string): void {
  let state = 1;
  const below = (limit: number): number => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state % limit;
  };
  for (let post = 0; post < size; post++) {
    const start = below(passages.length);
    const body = Array.from(
      { length: PASSAGES_PER_POST },
      () => passages[(start + below(NEIGHBOURHOOD)) % passages.length],
    );
    const file = path.join(folder, String(Math.floor(post / POSTS_PER_FOLDER)), `${post}.md`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `---\ntitle: 記事 ${post}\n---\n\n${body.join('\n\n').replace(/[`<$]/g, '')}\n`);
  }
  console.log(`Wrote ${size} posts, from ${passages.length} passages, to ${folder}`);
}
