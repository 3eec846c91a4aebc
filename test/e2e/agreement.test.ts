import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLEAN, found, listed, post, site } from '../support/site.ts';

const PIECES = [CLEAN, '问题', ' 매우 ', '芯片の', 'особенно', 'Plain English. ', '这是中文。', '&#x5F00;&#x53D1;'];
const MARKUP = [
  '`开发`',
  '[设计の話](/a)',
  '<span lang="zh">汉字</span>',
  '**',
  '\n',
  '\n\n',
  '\n\n## ',
  '\n\n> ',
  '\n\n- ',
];

const posts = fc.record({
  folder: fc.constantFrom('', 'ko/', 'zh-cn/'),
  fields: fc.constantFrom('title: 記事', 'title: 开发の記録', 'title: Post\nlang: en', 'title: 記事\ntitleKo: 기사'),
  body: fc.array(fc.constantFrom(...PIECES, ...MARKUP), { maxLength: 8 }).map((parts) => parts.join('')),
  newline: fc.constantFrom('\n', '\r\n'),
  bom: fc.constantFrom('', '\uFEFF'),
});

test('the build, check and scan agree on any posts', async () => {
  // One site holds every sample, since a build for each would take minutes. There are enough for the second thread.
  const files = fc
    .sample(posts, { seed: 1, numRuns: 120 })
    .map(({ folder, fields, body, newline, bom }, index) => [
      `src/content/blog/${folder}${index}.md`,
      bom + post(body, fields).replaceAll('\n', newline),
    ]);
  const random = site(Object.fromEntries(files));
  const [build, check, scan] = [
    await random.astro(['build']),
    await random.json(['check']),
    await random.json(['scan', 'src']),
  ];

  expect([check.files, check.suppressed, check.findings]).toEqual([scan.files, scan.suppressed, scan.findings]);
  const errors = (lines) => lines.filter((line) => line.includes(' error '));
  expect(errors(listed(build))).toEqual(errors(found(check)));
  expect(errors(found(check)).length).toBeGreaterThan(50);
});
