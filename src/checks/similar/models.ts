import { VectorCache } from './cache.ts';
import { withCache } from './cached-encoder.ts';
import { backgroundFor, centre } from './centre.ts';
import type { Embedder } from './embedder.ts';
import { type Embed, encoderOf, type Model, withLead } from './encoder.ts';

/** With word vectors about their mean, 19 in 20 answers that score this much answer the same question. */
const PRETRAINED_THRESHOLD = 0.8;

/** For cosines as they come, which most models keep high. */
const CUSTOM_THRESHOLD = 0.9;

/** We can't count a service's tokens. At three to a character, this is within the common limit of 8,192. */
const CUSTOM_PIECE_LENGTH = 2000;

/** A pretrained model. Its vectors are compared about their mean. */
export async function pretrainedEmbedder(model: Model, cacheDir: string): Promise<Embedder> {
  const encode = await withCache(withLead(encoderOf(model)), new VectorCache(cacheDir, model.name));
  return {
    name: model.name,
    threshold: PRETRAINED_THRESHOLD,
    embed: async (texts, tick) => ({ dense: centre(await encode(texts, tick), await encode(backgroundFor(texts))) }),
  };
}

/** The user's own function. Its vectors are compared as they are, so a score is a cosine that the user can check. */
export async function customEmbedder(embed: Embed, cacheDir: string): Promise<Embedder> {
  const name = 'similar.embed';
  const model = { name, embed, fits: (text: string) => text.length <= CUSTOM_PIECE_LENGTH };
  const encode = await withCache(encoderOf(model), new VectorCache(cacheDir, String(embed)));
  return { name, threshold: CUSTOM_THRESHOLD, embed: async (texts, tick) => ({ dense: await encode(texts, tick) }) };
}
