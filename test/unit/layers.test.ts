import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const CHECKS = ['language', 'unread', 'duplicates', 'similar'];
const BELOW_REPORT = ['gate', ...CHECKS, 'document'];

const MAY_IMPORT = {
  cli: ['astro', 'report', ...BELOW_REPORT],
  astro: ['report', ...BELOW_REPORT],
  'text.ts': BELOW_REPORT,
  report: BELOW_REPORT,
  gate: [...CHECKS, 'document'],
  language: [],
  unread: ['document'],
  duplicates: ['document'],
  similar: ['document'],
  document: [],
};

const imports = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll(path.sep, '/'))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, specifier]) => ({
      file,
      specifier,
    })),
  );
const layerOf = (file) => file.split('/')[0];

test('imports point downward', () => {
  const upward = imports
    .filter(({ specifier }) => specifier.startsWith('.') && specifier.endsWith('.ts'))
    .filter(({ file, specifier }) => {
      const target = layerOf(path.posix.join(path.posix.dirname(file), specifier));
      return target !== layerOf(file) && !MAY_IMPORT[layerOf(file)].includes(target);
    });
  expect(upward).toEqual([]);
});

test('only astro/ knows Astro', () => {
  const knowing = imports.filter(({ specifier }) => /^astro(?:\/|$)/.test(specifier)).map(({ file }) => layerOf(file));
  expect(new Set(knowing)).toEqual(new Set(['astro']));
});
