import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import type { SimilarGroup } from '../../../src/checks/similar/compare.ts';
import { formatGroups } from '../../../src/reporters/similar.ts';

const style = { colors: picocolors.createColors(false), verbose: false, seeAll: 'See all.' };

function groupOf(size: number): SimilarGroup {
  const others = Array.from({ length: size - 1 }, (_, i) => ({
    file: `${i}.md`,
    title: 'B',
    score: 0.5,
    nearest: 'a.md',
  }));
  return [{ file: 'a.md', title: 'A' }, ...others];
}

test('a member says which article it is nearest to, unless that is the one kept', () => {
  const group = [...groupOf(2), { file: 'c.md', title: 'C', score: 0.987, nearest: '0.md' }];
  expect(formatGroups([group], style)).toEqual([
    'keep  A',
    '      a.md',
    '0.50  B',
    '      0.md',
    '0.99  C',
    '      c.md  nearest to 0.md',
    '',
  ]);
});

test('titles and file names stay text', () => {
  expect(formatGroups([[{ file: '::error::a.md', title: '\u001B[2J\n::error::b' }]], style)).toEqual([
    'keep  \\u{1b}[2J ::error::b',
    '      ./::error::a.md',
    '',
  ]);
});

test('long output is cut short, and says how to see the rest', () => {
  const groups = Array.from({ length: 32 }, () => groupOf(13));
  expect(formatGroups(groups, style).slice(-4)).toEqual([
    '  and 3 more. See all.',
    '',
    'Left out 2 groups. See all.',
    '',
  ]);
  expect(formatGroups(groups, { ...style, verbose: true })).toHaveLength(32 * (2 * 13 + 1));
});
