import { setImmediate } from 'node:timers/promises';

/** Between turns of the event loop, this many parses hold a few MB. */
const ITEMS_PER_TURN = 200;

/**
 * `map`, for work that parses many files. Node frees the parser's native memory, some 15 KB a post, only between turns of
 * the event loop, so a plain loop would hold that of the whole site.
 */
export async function mapInTurns<Item, Result>(items: Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(work(item)) % ITEMS_PER_TURN === 0) await setImmediate();
  }
  return results;
}
