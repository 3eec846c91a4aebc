import fc from 'fast-check';
import { dump } from 'js-yaml';
import { stringify } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { describeDataError } from '../../../src/document/data/parse.ts';
import { readDocument } from '../../../src/document/document.ts';
import type { Format } from '../../../src/document/types.ts';

/** For each `这` in a field: the path, and the source with that place in `«»`. */
function markPlaces(text: string, format: Format): string[][] {
  const { source, fields } = readDocument(text, format);
  return fields.flatMap(({ path, prose }) =>
    Array.from(prose.text.matchAll(/这/g), ({ index }) => {
      const { start, end } = prose.locate({ start: index, end: index + 1 });
      return [path.join('.'), `${source.slice(0, start)}«${source.slice(start, end)}»${source.slice(end)}`];
    }),
  );
}

describe('front matter', () => {
  test.each([
    ['YAML', '---\ntitle: 題\n---\n文'],
    ['TOML', '+++\ntitle = "題"\n+++\n文'],
    ['after a BOM', '\uFEFF---\ntitle: 題\n---\n文'],
    ['after blank lines', '\n \n---\ntitle: 題\n---\n文'],
    ['with CR', '---\rtitle: 題\r---\r文'],
  ])('%s', (_, source) => {
    expect(readDocument(source, 'markdown')).toMatchObject({
      data: { title: '題' },
      fields: [{ path: ['title'], prose: { text: '題' } }],
      body: { text: '文' },
      faults: [],
    });
  });

  test('with only comments, it is not published, and not read', () => {
    const document = readDocument('---\n# 问题\n---\n文', 'markdown');
    expect(document).toMatchObject({ data: {}, fields: [], body: { text: '文' }, faults: [] });
  });

  test.each(['---\n问题です\n---\n文', '---\n问题: です'])('%j is all body', (source) => {
    expect(readDocument(source, 'markdown')).toMatchObject({
      data: {},
      fields: [],
      body: { text: source },
      faults: [],
    });
  });

  test('a body that has lost its front matter has no second one', () => {
    expect(readDocument('---\na: 问题\n---', 'markdown', { isBodyOnly: true }).body.text).toBe('---\na: 问题\n---');
  });

  test.each([
    ['title: !important を使わない', 'を使わない'],
    ['title: 味\x7F噌', '味\x7F噌'],
  ])('%j is valid, as in Astro 7', (matter, title) => {
    expect(readDocument(`---\n${matter}\n---\n`, 'markdown')).toMatchObject({ data: { title }, faults: [] });
  });

  test('when it is broken, it is a fault and its text is still read', () => {
    const source = '---\na: 问题\na: 二\n---\n文';
    const message = 'This is not valid YAML: duplicated mapping key. Correct it, so that its fields can be read.';
    expect(readDocument(source, 'markdown')).toMatchObject({
      body: { text: source },
      faults: [{ start: 10, end: 11, message }],
    });
  });
});

test.each<[Format, string, number]>([
  ['json', '{"a": 1 "b"}', 8],
  ['toml', 'a = 1\nb = ?\n', 10],
  ['yaml', 'a: 1\n b: 2\n', 7],
])('broken %s is a fault at its place', (format, source, start) => {
  expect(readDocument(source, format).faults).toEqual([
    { start, end: start + 1, message: expect.stringMatching(/^This is not valid [A-Z]+: [^\n]+\. Correct it/) },
  ]);
});

test.each(['json', 'yaml', 'toml'] as const)('an empty %s file has no data and no fault', (format) => {
  expect(readDocument('\n', format)).toMatchObject({ data: {}, fields: [], faults: [] });
});

test('the fields of a long file are read as those of a short one', () => {
  const content = '    前 `开` [文](/开 "題") $x$\n\n```\n开\n```\n\n<b lang="ko">한</b>';
  const [short, long] = ['', ' '.repeat(5_000)].map((padding) =>
    readDocument(JSON.stringify({ content }) + padding, 'json'),
  );
  expect(short?.fields[0]?.prose.text.replaceAll('\uFFFC', '◆')).toBe('    前 ◆ [文]◆題◆ ◆\n\n◆\n\n◆');
  expect(long?.fields[0]?.prose.text).toBe(short?.fields[0]?.prose.text);
});

describe('a field is located in its source', () => {
  test.each<[Format, string, ...string[]]>([
    ['yaml', '这: 前«这» # 这', '这'],
    ['yaml', 'a: "\\"\\n\\\\u8fd9 «\\u8fd9»"', 'a'],
    ['yaml', "a: 'it''s «这»'", 'a'],
    ['yaml', 'a: >- # 这\r\n  前\r\n\r\n  `这` «这»\r\n', 'a'],
    ['yaml', 'a: "前\\\n  «这»"', 'a'],
    ['yaml', 'a: # 这\n  !!str «这»', 'a'],
    ['yaml', 'a:\n  - 前\n  - { b: [前, «这»] }', 'a.1.b.1'],
    ['yaml', 'a: &x «这»\nb: *x', 'a', 'b'],
    ['yaml', 'a: &x\n  t: «这»\nb:\n  <<: *x', 'a.t', 'b.t'],
    ['json', '{"这": "前", "2": ["\\ud83c\\udf89«\\u8fd9»"], "1": "後"}', '2.0'],
    ['json', '{"a": "这", "a": "«这»"}', 'a'],
    ['toml', '# "这\n["这"."b"]\n"c" = [\n["«\\u8fd9»"]\n]', '这.b.c.0.0'],
    ['toml', '[[a]]\nb = \'\\\'\n[[a]]\nb = { "c" = """\n"前" \\\n «这»"""" }', 'a.1.b.c'],
  ])('%s: %j', (format, marked, ...paths) => {
    expect(markPlaces(marked.replace(/[«»]/g, ''), format)).toEqual(paths.map((path) => [path, marked]));
  });

  const writers = { yaml: (data: object) => dump(data, { lineWidth: 12 }), json: JSON.stringify, toml: stringify };

  test.each(['yaml', 'json', 'toml'] as const)('however a library writes it in %s', (format) => {
    const unit = fc.constantFrom(...'这这文a \n\t"\'\\#:-,=|>🎉\x07');
    const text = fc.string({ unit, maxLength: 30 }).map((rest) => `文${rest}`);
    const data = fc.record({ a: text, b: fc.array(fc.record({ 'c d': text }), { maxLength: 3 }) });
    const property = fc.property(data, (value) => {
      const source = writers[format](value);
      const places = markPlaces(source, format).map(([, marked = '']) => marked.indexOf('«这»'));
      expect(places).toEqual(Array.from(source.matchAll(/这/g), ({ index }) => index));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test("a parser's reason ends in one full stop", () => {
  const { message } = describeDataError(new Error('too deep. aborting.'), 'a', 'toml');
  expect(message).toContain('aborting. Correct it');
});
