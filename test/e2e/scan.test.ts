import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project, start } from '../support/project.ts';
import { CLEAN, DIRTY, found, listed, post } from '../support/site.ts';

/** The lines are numbered, since the same line again and again would be a model's loop too. */
const leakyLines = (count) => Array.from({ length: count }, (_, index) => `${index}: ${DIRTY}\n\n`).join('');

test('scan prints each finding with its line and a marker under it', async () => {
  const run = await project({ 'a.md': `# 見出し\n\nAI の${DIRTY}`, 'b.md': 'Plain English.' }).cli(['scan', '.']);
  expect(run.stdout).toBe(
    [
      'a.md:3:7  error  foreign-kanji',
      '  AI のこの问题を調べます。',
      '           ^^^^ Chinese in Japanese text. 问题 is written 問題.',
      '',
      'Checked 2 of 2 entries (1 English, 1 Japanese). 1 error in 1 file.',
      '',
    ].join('\n'),
  );
  expect(run.status).toBe(1);
});

test('scan reads articles under folders, once each, except in node_modules, dot-folders and ignore', async () => {
  const folder = project({
    'content-gate.config.json': '\uFEFF{ "ignore": ["./old/"] }',
    ...Object.fromEntries(
      ['a.md', 'b/c.MD', 'b/[d] e.mdx', 'f.mdoc', 'g.txt', 'node_modules/h.md', '.i/j.md', 'old/k.md'].map((name) => [
        name,
        DIRTY,
      ]),
    ),
  });
  symlinkSync(folder.root, folder.path('b/loop'), 'junction');
  symlinkSync(folder.path('gone.md'), folder.path('dangling.md'));
  const report = await folder.json(['scan', '.', 'a.md']);
  expect(report.findings.map(({ file }) => file)).toEqual(['a.md', 'b/[d] e.mdx', 'b/c.MD', 'f.mdoc']);
  expect(report.files).toEqual({ found: 5, checked: 4, skipped: 1 });
});

test('a file gives the same result however it was saved', async () => {
  const text = post(`${CLEAN}\n\n${DIRTY}`, 'title: 开发の記録');
  const files = {
    'bom.md': `\uFEFF${text}`,
    'cr.md': text.replaceAll('\n', '\r'),
    'crlf.md': text.replaceAll('\n', '\r\n'),
    'toml.md': text.replaceAll('---', '+++').replace('title: 开发の記録', 'title="开发の記録"'),
    ['ガイド.md'.normalize('NFD')]: text,
  };
  const report = await project({ ...files, 'empty.md': '' }).json(['scan', '.']);
  expect(found(report)).toEqual(
    Object.keys(files).flatMap((name) => [`${name}:2:8 error foreign-kanji`, `${name}:7:3 error foreign-kanji`]),
  );
  expect(report.skipped).toEqual({ notJapanese: 0, noText: 1, ignored: 0 });
});

test('a file in another encoding gets one finding, which says to save it as UTF-8', async () => {
  const report = await project({
    'sjis.md': Buffer.from('93fa967b8cea82cc8b4c8e9682c582b78142', 'hex'),
    'utf16-ascii.md': Buffer.from('# Title', 'utf16le'),
    'utf16.md': Buffer.from(`\uFEFF${post()}`, 'utf16le'),
  }).json(['scan', '.']);
  expect(report.findings.map(({ file, rule, message }) => [file, rule, message.endsWith('Save it as UTF-8.')])).toEqual(
    ['sjis.md', 'utf16-ascii.md', 'utf16.md'].map((file) => [file, 'broken-text', true]),
  );
});

test('hostile nesting is survived, and the other files are still checked', async () => {
  const report = await project({
    'a.md': DIRTY,
    'brackets.md': `${'['.repeat(50_000)}${CLEAN}`,
    'quotes.md': `${'>'.repeat(50_000)}${CLEAN}`,
  }).json(['scan', '.']);
  expect(report.files.found).toBe(3);
  expect(found(report).filter((line) => !line.endsWith('unreadable-file'))).toEqual(['a.md:1:3 error foreign-kanji']);
});

test('scan reads standard input, and checkMarkdown gives the same report', async () => {
  const folder = project({ 'content-gate.config.json': { allow: ['开发'] } });
  const input = post(DIRTY, 'title: 开发の記録');
  const { status, ...report } = await folder.json(['scan', '-'], { input });
  expect([status, found(report)]).toEqual([1, ['<stdin>:5:3 error foreign-kanji']]);

  const program = `import { checkMarkdown } from 'astro-content-gate/text';
    console.log(JSON.stringify(checkMarkdown(${JSON.stringify(input)}, { file: '<stdin>' })));`;
  const { stdout } = await start(process.execPath, ['--input-type=module', '-e', program], { cwd: folder.root }).done;
  expect(JSON.parse(stdout)).toEqual(report);
});

test('a summary counts by folder, script and word', async () => {
  const folder = project({
    'a/1.md': DIRTY + DIRTY,
    'a/2.md': `${DIRTY}設定は 매우 大切です。`,
    'a/3.md': CLEAN,
    'b/4.md': CLEAN,
  });
  const run = await folder.cli(['scan', '--summary', '.']);
  expect(run.stdout).toMatchInlineSnapshot(`
    "  Folder  Files  Affected  Share
      a           3         2  66.7%
      b           1         0   0.0%
      all         4         2  50.0%

      Script              Files  Share  Found as
      Simplified Chinese      2  50.0%  words with foreign forms of kanji
      Hangul                  1  25.0%  stray words in this script

      Word  Times  Files  Suggestion
      问题      3      2  問題
      매우      1      1

    Checked 4 of 4 entries. 4 errors in 2 files.
    "
  `);
  expect(run.status).toBe(1);
});

test('long output drops excerpts, but never an error', async () => {
  const folder = project({ 'a.md': leakyLines(300) });
  const [short, whole] = [await folder.cli(['scan', '.']), await folder.cli(['scan', '.', '--verbose'])];
  expect(listed(short)).toHaveLength(300);
  expect(short.stdout).toContain('Left out 250 excerpts. Add --verbose to see the rest.');
  expect(whole.stdout.match(/\^ /g)).toHaveLength(300);
});

test("an article's text and name stay text in every format", async () => {
  const folder = project({ '::warning::\u001B[2J.md': `::error::\u001B[1m问题です\u009B##[error]\n` });
  for (const format of ['text', 'json', 'github']) {
    const { stdout } = await folder.cli(['scan', '.', '--format', format]);
    expect(stdout).toContain('问题');
    expect(['\u001B', '\u009B', '##['].filter((each) => stdout.includes(each))).toEqual([]);
    expect(stdout.split('\n').filter((line) => /^\s*::(?!(?:error|warning) file=%3A%3Awarning)/.test(line))).toEqual(
      [],
    );
  }
});

test('colour is for terminals and FORCE_COLOR, and NO_COLOR wins', async () => {
  const folder = project({ 'a.md': DIRTY });
  const isColoured = async (env) => (await folder.cli(['scan', '.'], { env })).stdout.includes('\u001B[');
  expect(await isColoured({ NO_COLOR: '' })).toBe(false);
  expect(await isColoured({ NO_COLOR: '', FORCE_COLOR: '1' })).toBe(true);
  expect(await isColoured({ NO_COLOR: '1', FORCE_COLOR: '1' })).toBe(false);
});

test('a closed pipe leaves the verdict as it is', async () => {
  const { child, done } = project({ 'a.md': leakyLines(5000) }).launch('astro-content-gate', ['scan', '.']);
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 1, stderr: '' });
});

test.each([
  [['scan'], 'No paths given.'],
  [['scan', 'missing'], 'No such file or folder: missing'],
  [['scan', 'empty'], 'No Markdown, MDX, Markdoc or HTML files in empty.'],
  [['scan', '.', '--nope'], "Unknown option '--nope'"],
  [['scan', '.', '--format', 'xml'], 'Unknown format "xml".'],
  [['scan', '.', '--root', 'wrong'], 'rules.foreign-kanji must be one of error, warning, off'],
  [['frobnicate'], 'Unknown command "frobnicate".'],
])('%j could not run, and says why without a stack', async (args, message) => {
  const run = await project({
    'a.md': CLEAN,
    'empty/a.png': '',
    'wrong/content-gate.config.json': { rules: { 'foreign-kanji': 'loud' } },
  }).cli(args);
  expect(run.stderr).toContain(message);
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect([run.status, run.stdout]).toEqual([2, '']);
});

test('every command has help with an example', async () => {
  const folder = project();
  const names = (await folder.cli(['--help'])).stdout.split('Rules')[0].match(/(?<=^ {2})[a-z]+(?= )/gm);
  expect(names).toEqual(['scan', 'check', 'audit', 'fix', 'baseline', 'init', 'hook', 'duplicates', 'find', 'similar']);
  for (const name of names) {
    expect((await folder.cli([name, '--help'])).stdout).toMatch(new RegExp(`Example:\n.*astro-content-gate ${name}`));
  }
});

test('a command that compares articles reports one that it cannot decode', async () => {
  const report = await project({ 'a.md': post(), 'b.md': Buffer.from(`\uFEFF${post()}`, 'utf16le') }).json([
    'duplicates',
    '.',
  ]);
  expect([report.status, found(report)]).toEqual([1, ['b.md:1:1 error broken-text']]);
});

test('a file with very many findings has a thousand listed, and all counted', async () => {
  const folder = project({ 'a.md': post(leakyLines(1200)), 'b.md': post(DIRTY) });
  const report = await folder.json(['scan', '.']);
  expect([report.findings.length, report.unlisted]).toEqual([1001, [{ file: 'a.md', errors: 200, warnings: 0 }]]);
  expect((await folder.cli(['scan', '.'])).stdout).toContain('1,201 errors in 2 files.');
});

test('a locale folder counts from the project root, wherever scan is run', async () => {
  const folder = project({ 'ko/a.md': '새 모델을 소개합니다. 속도가 빠릅니다.' });
  const { findings, languages } = await folder.json(['scan', 'a.md'], { cwd: folder.path('ko') });
  expect([findings, languages]).toEqual([[], { Korean: 1 }]);
});
