import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { revise, splitByBaseline } from '../../../src/pipeline/baseline.ts';
import { BASELINE_FILE, countRecords, readBaseline, writeBaseline } from '../../../src/pipeline/baseline-file.ts';

const root = mkdtempSync(path.join(tmpdir(), 'baseline-'));
const file = path.join(root, BASELINE_FILE);
afterAll(() => rmSync(root, { recursive: true }));

const findings = fc.array(
  fc.record({
    file: fc.constantFrom('a.md', 'ガ.md', '__proto__'),
    rule: fc.constantFrom('foreign-kanji', 'foreign-script'),
    text: fc.constantFrom('问题', '매우', '"\n'),
    line: fc.nat(),
    script: fc.constant('any'),
  }),
);
const seeded = { seed: 1, numRuns: 100 };
const record = (found) => revise(new Map(), found, { accept: true, prune: false }).baseline;

test('a baseline holds its findings wherever they move, and one more of any is new', () => {
  fc.assert(
    fc.property(findings, (found) => {
      const moved = found.map((each) => ({ ...each, line: each.line + 1, file: each.file.normalize('NFD') }));
      expect(splitByBaseline(record(found), moved).fresh).toEqual([]);
      expect(splitByBaseline(record(found), [...moved, ...found.slice(0, 1)]).fresh).toHaveLength(
        Math.min(1, found.length),
      );
    }),
    seeded,
  );
});

test('pruning accepts nothing new, and accepting drops nothing', () => {
  fc.assert(
    fc.property(findings, findings, (before, after) => {
      const old = record(before);
      const pruned = revise(old, after, { accept: false, prune: true }).baseline;
      expect(splitByBaseline(pruned, after).known).toEqual(splitByBaseline(old, after).known);
      expect(countRecords(pruned)).toBe(splitByBaseline(old, after).known.length);
      const grown = revise(old, after, { accept: true, prune: false }).baseline;
      expect([splitByBaseline(grown, before).fresh, splitByBaseline(grown, after).fresh]).toEqual([[], []]);
    }),
    seeded,
  );
});

test('the file reads back whole, and is the same in whatever order findings came', () => {
  fc.assert(
    fc.property(findings, (found) => {
      writeBaseline(root, record(found));
      const text = readFileSync(file, 'utf8');
      expect(readBaseline(root)).toEqual(record(found));
      writeBaseline(root, record(found.toReversed()));
      expect(readFileSync(file, 'utf8')).toBe(text);
    }),
    { ...seeded, numRuns: 25 },
  );
});

test('version 1, as released, opens whole', () => {
  const records = [
    { file: 'a.md', rule: 'foreign-kanji', text: '问题', count: 2 },
    { file: 'b.md', rule: 'unread-file', count: 1 },
  ];
  writeFileSync(file, `\uFEFF${JSON.stringify({ version: 1, findings: records })}\r\n`);
  expect([...readBaseline(root).values()]).toEqual(records);
});

test.each([
  ['', 'Cannot read'],
  ['null', 'is damaged at its top level'],
  ['{}', 'is damaged at version'],
  ['{"version":1,"findings":[{"file":"a.md","rule":"x","count":0}]}', 'is damaged at findings.0.count'],
  ['{"version":2}', 'newer than this release reads'],
])('%j is an error, never an empty baseline', (text, message) => {
  writeFileSync(file, text);
  expect(() => readBaseline(root)).toThrow(message);
});

test('a record that a merge has left twice counts once', () => {
  const twice = { file: 'a.md', rule: 'foreign-kanji', text: '问题', count: 1 };
  writeFileSync(file, JSON.stringify({ version: 1, findings: [twice, twice] }));
  expect([...readBaseline(root).values()]).toEqual([twice]);
});

/** The findings that 【】 mark in a line. */
function mark(line, rule = 'chinese-word') {
  const plain = (text) => text.replace(/[【】]/g, '');
  return [...line.matchAll(/【(.+?)】/g)].map(({ 0: whole, 1: text, index }) => {
    const context = { before: plain(line.slice(0, index)), after: plain(line.slice(index + whole.length)) };
    return { file: 'a.md', rule, script: 'any', text, line: 1, column: context.before.length + 1, context };
  });
}

test.each([
  ['has another rule', 'この【问题】です', 'この【问题】です', []],
  ['has grown', '長い【경】験です', '長い【경験】です', []],
  ['has shrunk', 'この【开发者们】です', 'この【开发】者们です', []],
  ['has been split', '【这个问题很严重】です', '【这个】问题很【严重】です', []],
  ['has been joined', '【这个】意味的【严重】です', '【这个意味的严重】です', []],
  ['is gone, and a new one holds it', 'これは【难】しい', '【困难的问题】です', ['困难的问题']],
  ['holds another record', '【网站运营方】と【运营】です', '【网站运营方法】と【平台运营】です', []],
  ['has shrunk to another record', '【第一步】と【步】です', '第一【步】と【步】です', []],
  ['comes once more', '長い【경】験です', '【경験】と【경験】です', ['경験']],
  ['is gone, and another shares a character', 'この【问题】です', 'この【问卷】です', ['问卷']],
])('a recorded fault that %s', (_, before, after, fresh) => {
  const split = splitByBaseline(record(mark(before, 'foreign-kanji')), mark(after));
  expect(split.fresh.map(({ text }) => text)).toEqual(fresh);
  expect(split.stale).toHaveLength(split.known.length > 0 ? 0 : 1);
});

test('a record of a whole entry covers its leaks, unless it has since been rewritten in Japanese', () => {
  const baseline = record([{ file: 'a.md', rule: 'wrong-language', text: '' }]);
  const countFresh = (line) => splitByBaseline(baseline, mark(line, 'foreign-script')).fresh.length;
  expect(['They said 【정말】 and 【좋아요】.', 'これは【매우】便利で、【정말】速い。'].map(countFresh)).toEqual([
    0, 2,
  ]);
});
