import { expect, test } from 'vitest';
import { detectFormat, isArticle } from '../../../src/document/format.ts';

test.each([
  ['posts/a.MD', 'markdown', true],
  ['a.ja.mdx', 'mdx', true],
  ['C:\\posts\\a.mdoc', 'markdoc', true],
  ['a.yml', 'yaml', false],
  ['a.html', undefined, false],
  ['a.md/md', undefined, false],
  ['md', undefined, false],
])('%s is %s', (path, format, article) => {
  expect([detectFormat(path), isArticle(path)]).toEqual([format, article]);
});
