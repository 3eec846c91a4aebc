import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../document/write.ts';

/** What an earlier run left in a cache file. A file that is missing or damaged costs only time. */
export function readCache(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Leaves a value for later runs, if the cache can be written to. */
export function writeCache(file: string, value: unknown): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeWhole(file, JSON.stringify(value));
  } catch {
    // Those runs then do the work again.
  }
}

/** Answers by a digest of all that they depend on. It keeps those that this run used, so it never grows stale. */
export class Answers {
  #file: string;
  #earlier: Map<string, unknown>;
  #used = new Map<string, unknown>();

  constructor(file: string) {
    this.#file = file;
    this.#earlier = new Map(Object.entries(Object(readCache(file))));
  }

  /** The earlier answer for a digest, or else a new one. */
  get<Answer>(digest: string, work: () => Answer): Answer {
    const answer = (this.#used.get(digest) ?? this.#earlier.get(digest) ?? work()) as Answer;
    this.#used.set(digest, answer);
    return answer;
  }

  save(): void {
    writeCache(this.#file, Object.fromEntries(this.#used));
  }
}
