import { expect, test } from 'vitest';
import { project } from '../support/project.ts';
import { markdownOf, STORIES } from '../unit/similar/stories.ts';

const { release, releaseAgain, curry, english } = STORIES;

const POSTS = {
  'blog/a.md': markdownOf(releaseAgain, 'date: 2026-02-17'),
  'blog/b.md': markdownOf(release, 'date: 2026-02-16'),
  'blog/b-en.md': markdownOf(english),
  'blog/c.md': markdownOf(curry),
  'blog/empty.md': '',
};

test('similar prints the groups, and what each threshold would flag', async () => {
  const run = await project(POSTS).cli(['similar', '--keep', 'oldest', 'blog']);
  expect(run.stdout).toBe(
    [
      `keep  ${release.title}`,
      '      blog/b.md',
      `0.77  ${releaseAgain.title}`,
      '      blog/a.md',
      '',
      '  Threshold  Flagged',
      '  0.7              1',
      '  0.6              1',
      '  0.5              1',
      '  0.4              1  ← in use',
      '  0.35             1',
      '  0.3              1',
      '  0.25             1',
      '',
      'Compared by wording: 1 group of similar articles.',
      'Checked 4 of 5 entries (1 without text). No errors, 1 warning.',
      '',
    ].join('\n'),
  );
  expect(run.status).toBe(0);
});

test('the config file sets the level and the defaults, and flags override them', async () => {
  const config = { rules: { similar: 'error' }, similar: { threshold: 0.99, keep: 'oldest' } };
  const folder = project({ ...POSTS, 'content-gate.config.json': config });
  expect(await folder.json(['similar', 'blog'])).toMatchObject({
    status: 0,
    threshold: 0.99,
    findings: [],
    groups: [],
  });
  expect(await folder.json(['similar', 'blog', '--threshold', '0.5'])).toMatchObject({
    status: 1,
    files: { found: 5, checked: 4, skipped: 1 },
    findings: [
      { rule: 'similar', severity: 'error', file: 'blog/a.md', line: 2, other: { file: 'blog/b.md', line: 2 } },
    ],
    groups: [[{ file: 'blog/b.md' }, { file: 'blog/a.md' }]],
  });
});

test('an ignored file is not compared', async () => {
  const folder = project({ ...POSTS, 'content-gate.config.json': { ignore: ['blog/b.md'] } });
  expect(await folder.json(['similar', 'blog'])).toMatchObject({
    files: { found: 5, checked: 3, skipped: 2 },
    findings: [],
  });
});

test.each([
  [['--threshold', '40'], 'Invalid --threshold "40".'],
  [['--threshold', '0'], 'Invalid --threshold "0".'],
  [['--threshold', 'high'], 'Invalid --threshold "high".'],
  [['--keep', 'newest'], 'Invalid --keep "newest".'],
  [['--model', './gone'], 'No such model folder: ./gone'],
])('similar %j cannot run', async (flags, problem) => {
  const { status, stdout, stderr } = await project(POSTS).cli(['similar', 'blog', ...flags]);
  expect({ status, stdout, problem: stderr.split('\n')[0] }).toEqual({
    status: 2,
    stdout: '',
    problem: `astro-content-gate: ${problem}`,
  });
});

// The compatibility suite installs the package.
test.skipIf(process.env.COMPAT_DIR)(
  'a model without its package says what to install, and does not fall back',
  async () => {
    const files = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'onnx/model.onnx'];
    const folder = project({ ...POSTS, ...Object.fromEntries(files.map((file) => [`model/${file}`, ''])) });
    expect(await folder.cli(['similar', 'blog', '--model', 'model'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: [
        'astro-content-gate: A model needs @huggingface/transformers, which is not installed.',
        'Run `npm install --save-dev @huggingface/transformers`, or leave the model out to use the built-in embedder.',
        '',
      ].join('\n'),
    });
  },
);
