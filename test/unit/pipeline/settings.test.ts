import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

test.each([
  [['content/old'], 'content/old/a/b.md', true],
  [['./content/old/'], 'content/old/b.md', true],
  [['content\\old'], 'content/old/b.md', true],
  [['content/old'], 'content/older/b.md', false],
  [['**/*.mdx'], 'a/b.mdx', true],
  [['posts/[draft] a (1).md'], 'posts/[draft] a (1).md', true],
  [['ガイド/**'], 'ガイド/a.md'.normalize('NFD'), true],
  [['content/**', '!content/blog/**'], 'content/blog/a.md', false],
  [['!content/blog/**'], 'src/a.md', false],
])('ignore %j and the file %s: %s', (ignore, file, expected) => {
  expect(resolveSettings({ ignore })().ignores(file)).toBe(expected);
});

test("a collection's lists add to the general ones", () => {
  const settingsFor = resolveSettings({ allow: ['甲'], collections: { blog: { allow: ['乙'] } } });
  expect([settingsFor('blog').allow, settingsFor('docs').allow]).toEqual([['甲', '乙'], ['甲']]);
});
