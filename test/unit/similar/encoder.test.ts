import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { centre } from '../../../src/checks/similar/embedders.ts';
import { cutIntoPieces, type Embed, makeEncoder, withLead } from '../../../src/checks/similar/encoder.ts';
import { normalise } from '../../../src/checks/similar/vectors.ts';

const upTo = (limit: number) => (text: string) => text.length <= limit;
const near = (...values: number[]) =>
  [...normalise(Float32Array.from(values))].map((value) => expect.closeTo(value, 5));

/** One dimension for dogs and one for cats. */
const pets: Embed = (texts) => texts.map((text) => [Number(text.includes('犬')), Number(text.includes('猫'))]);

describe('pieces', () => {
  test('end at a line or a sentence where they can', () => {
    expect(cutIntoPieces('一つ目、短い文。二つ目の文です。\n三つ目は、次の行にあります。', upTo(14))).toEqual([
      '一つ目、短い文。',
      '二つ目の文です。',
      '三つ目は、次の行にあります。',
    ]);
  });

  test('all fit, lose nothing but space, and split no character', () => {
    const text = fc.string({ unit: fc.constantFrom('あ', '𠮷', '。', '\n', ' ', 'a', '. '), size: 'large' });
    const property = fc.property(text, fc.integer({ min: 2, max: 30 }), (whole, limit) => {
      const pieces = cutIntoPieces(whole, upTo(limit));
      expect(pieces.filter((piece) => piece === '' || piece.length > limit || !piece.isWellFormed())).toEqual([]);
      expect(pieces.join('').replace(/\s/g, '')).toBe(whole.replace(/\s/g, ''));
    });
    fc.assert(property, { seed: 6 });
  });

  test('come to an end even if nothing fits', () => {
    expect(cutIntoPieces('abcd', () => false)).toEqual(['ab', 'cd']);
  });
});

describe('an encoder', () => {
  test('averages all of a long text, by the length of its pieces', async () => {
    const vectors = await makeEncoder({ name: 'pets', fits: upTo(4), embed: pets })(['犬犬犬\n猫猫猫猫', '猫', '鳥']);
    expect(vectors.map((vector) => [...vector])).toEqual([near(3, 4), near(0, 1), near(0, 0)]);
  });

  test('can give the opening as much say as the whole', async () => {
    const [vector] = await withLead(makeEncoder({ name: 'pets', fits: upTo(1000), embed: pets }))([
      `${'犬'.repeat(200)}猫`,
    ]);
    expect([...vector]).toEqual(near(1 + Math.SQRT1_2, Math.SQRT1_2));
  });

  test.each([
    ['gave no array.', () => undefined],
    ['gave an array of 1 where 2 were due.', () => [[1]]],
    ['gave something other than a vector.', () => [1, 2]],
    ['gave something other than a vector.', () => [[], []]],
    ['gave vectors of 1 and of 2 numbers.', () => [[1], [1, 2]]],
    ['gave a vector that holds something other than finite numbers.', () => [[1], [Number.NaN]]],
    ['gave a vector of 20000 numbers, past the limit of 16384.', () => [new Float32Array(20_000), []]],
    ['failed: quota exceeded', () => Promise.reject(new Error('quota exceeded'))],
  ])('explains a model that %s', async (problem, embed) => {
    const encode = makeEncoder({ name: 'mine', fits: () => true, embed: embed as Embed });
    await expect(encode(['a', 'b'])).rejects.toMatchObject({
      name: 'GateError',
      message: `Embedding with mine ${problem}`,
    });
  });
});

describe('centring', () => {
  const leaning = (...values: number[]) => normalise(Float32Array.of(10, ...values));

  test('takes away what all vectors share', () => {
    const vectors = centre([leaning(1, 0), leaning(0, 1)], [leaning(-1, 0), leaning(0, -1)]);
    expect(vectors.map((vector) => [...vector])).toEqual([near(0, 1, 0), near(0, 0, 1)]);
  });

  test('leaves a vector of zeros alone', () => {
    expect(centre([new Float32Array(3)], [leaning(1, 0)])).toEqual([new Float32Array(3)]);
  });
});
