import type { VectorCache } from './cache.ts';
import { addTo, dot } from './dense.ts';
import { BATCH, type Encoder } from './encoder.ts';
import type { Tick } from './search.ts';

/** The most work that killing the process can lose. */
const SAVE_EVERY_MS = 10_000;

/**
 * A name doesn't identify a model: a folder is retrained, a hub's model is revised, a function reads its model's name
 * from the environment. So every run embeds this text, and trusts the cache only if that has the same vector for it.
 */
const PROBE =
  '今日は雨が降ったので、図書館で新しい本を読みました。 It rained today, so I read a new book at the library.';

/** Services answer a little differently each time, by far less than this distance; two models differ by far more. */
const MAX_DRIFT = 0.05;

/** An `Encoder` that tells of its progress. */
export type CachedEncoder = (texts: readonly string[], tick?: Tick) => Promise<Float32Array[]>;

/** Encodes only the texts that `cache` lacks, and saves them as it goes. */
export async function withCache(encode: Encoder, cache: VectorCache): Promise<CachedEncoder> {
  const [probe] = (await encode([PROBE])) as [Float32Array];
  if (!isSame(probe, cache.get(PROBE))) {
    cache.clear();
    cache.set(PROBE, probe);
  }

  async function fill(texts: string[], tick?: Tick): Promise<void> {
    let savedAt = Date.now();
    for (let start = 0; start < texts.length; start += BATCH) {
      const batch = texts.slice(start, start + BATCH);
      for (const [i, vector] of (await encode(batch)).entries()) cache.set(batch[i] as string, vector);
      tick?.(batch.length);
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      cache.save();
      savedAt = Date.now();
    }
  }

  return async (texts, tick) => {
    const missing = [...new Set(texts.filter((text) => !cache.get(text)))];
    tick?.(texts.length - missing.length);
    try {
      await fill(missing, tick);
      return texts.map((text) => cache.get(text) as Float32Array);
    } finally {
      cache.save();
    }
  };
}

function isSame(vector: Float32Array, cached: Float32Array | undefined): boolean {
  if (cached?.length !== vector.length) return false;
  const difference = cached.slice();
  addTo(difference, vector, -1);
  return Math.sqrt(dot(difference, difference)) <= MAX_DRIFT;
}
