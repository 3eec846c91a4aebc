import { VectorCache } from './cache.ts';
import { withCache } from './cached-encoder.ts';
import { backgroundFor, centre } from './centre.ts';
import { clusterSearch } from './cluster-search.ts';
import type { Embedder } from './embedder.ts';
import { type Embed, encoderOf } from './encoder.ts';
import { loadModel } from './transformers.ts';

/** For cosines about the mean. */
const PRETRAINED_THRESHOLD = 0.85;

/** For cosines as they come, which most models keep high. */
const CUSTOM_THRESHOLD = 0.9;

/** We can't count a service's tokens. At three to a character, this is within the common limit of 8,192. */
const CUSTOM_PIECE_LENGTH = 2000;

/** A pretrained model, by hub id or by folder from `root`. Its vectors are compared about their mean. */
export async function pretrainedEmbedder(name: string, root: string, cacheDir: string): Promise<Embedder> {
  const encode = await withCache(encoderOf(await loadModel(name, root)), new VectorCache(cacheDir, name));
  return {
    name,
    threshold: PRETRAINED_THRESHOLD,
    embed: async (texts, tick) => clusterSearch(centre(await encode(texts, tick), await encode(backgroundFor(texts)))),
  };
}

/** The user's own function. Its vectors are compared as they are, so a score is a cosine that the user can check. */
export async function customEmbedder(embed: Embed, cacheDir: string): Promise<Embedder> {
  const name = 'similar.embed';
  const model = { name, embed, fits: (text: string) => text.length <= CUSTOM_PIECE_LENGTH };
  const encode = await withCache(encoderOf(model), new VectorCache(cacheDir, String(embed)));
  return { name, threshold: CUSTOM_THRESHOLD, embed: async (texts, tick) => clusterSearch(await encode(texts, tick)) };
}
