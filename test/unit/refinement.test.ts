import { describe, expect, test } from 'vitest';
import { z as zod3 } from 'zod/v3';
import { z as zod4 } from 'zod/v4';
import { japanese } from '../../src/schema.ts';

describe.each([
  ['zod 3', zod3],
  ['zod 4', zod4],
])('japanese({ body: false }) under %s', (_, z) => {
  const pathsOf = (schema, value) => schema.safeParse(value).error?.issues.map(({ path }) => path) ?? [];
  const post = z.object({ title: z.string(), slug: z.string(), tags: z.array(z.string()) });
  const value = { title: '开发の記録です', slug: '开发', tags: ['料理', '问题'] };

  test('puts an issue on each contaminated field', () => {
    expect(pathsOf(post.superRefine(japanese({ body: false })), value)).toEqual([['title'], ['tags', 1]]);
  });

  test('takes allow and rules', () => {
    expect(pathsOf(post.superRefine(japanese({ body: false, allow: ['开发'] })), value)).toEqual([['tags', 1]]);
    expect(pathsOf(post.superRefine(japanese({ body: false, rules: { 'foreign-kanji': 'warning' } })), value)).toEqual(
      [],
    );
  });

  test('works on a lone string', () => {
    const title = z.string().superRefine(japanese({ body: false }));
    expect([pathsOf(title, '开发の記録です'), pathsOf(title, '開発の記録です')]).toEqual([[[]], []]);
  });
});

test('options that a schema cannot honour are refused', () => {
  expect(() => japanese({ allow: ['开发'] })).toThrow('Give it to contentGate() instead.');
  expect(() => japanese({ body: false, alow: [] })).toThrow('unknown option alow');
});
