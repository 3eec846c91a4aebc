import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import type { Layout } from '../../core/inventory.ts';
import { readDocumentFile } from '../../document/file.ts';
import { detectFormat, isArticle } from '../../document/format.ts';
import { splitGlobs } from '../../platform/globs.ts';
import { ASTRO_CONFIGS, isInside } from '../../platform/paths.ts';

const SOURCE_FILE = /\.(?:astro|[cm]?[jt]sx?|vue|svelte|mdx)$/;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*).*/gm;
const STRING = /(['"`])([^'"`\n]{1,300})\1/g;
const IMPORT = /\b(?:from|import)\s*(?:\(\s*)?(['"`])([^'"`\n]{1,300})\1/g;
const PARTIAL = /\{%\s*partial\s[^%]{0,300}?\bfile="([^"]+)"/g;
const GLOB_CALL = /\b(?:import\.meta|Astro)\.glob(?:<[^(]{0,200}>)?\(\s*(?:\[\s*)?((?:(['"`])[^'"`\n]*\2[\s,]*)+)/g;

/**
 * The `candidates` that a project's source files name. This stands in for the bundler's graph where there is none, and
 * adds what the graph never holds: data that a config file imports or reads. An article has to be imported to count,
 * since links name articles too; for a data file, any mention will do.
 */
export function scanImports(layout: Layout, files: string[], candidates: string[]): string[] {
  if (candidates.length === 0) return [];
  const lists = selectSources(layout, files).flatMap((file) =>
    listSpecifiers(layout.root, file).map((specifiers) => specifiers.map((each) => toGlob(each, file))),
  );
  const matchers = [...new Map(lists.map((globs) => [globs.join('\0'), globs])).values()]
    .map(splitGlobs)
    .map(({ taken, excepted }) => picomatch(taken, { ignore: excepted }));
  return candidates.filter((file) => matchers.some((matches) => matches(file)));
}

/**
 * The partials that Markdoc files take in, at any depth. Markdoc reads them itself, so no module graph has them. One that
 * is named by an alias is looked for among `others`.
 */
export function scanPartials(root: string, loaded: string[], others: string[]): string[] {
  const reached = new Set(loaded.filter((file) => file.endsWith('.mdoc')));
  for (const file of reached) {
    for (const [, name = ''] of readDocumentFile(path.join(root, file)).source.matchAll(PARTIAL)) {
      const beside = path.posix.join(path.posix.dirname(file), name);
      const matches = picomatch(toGlob(name, file));
      for (const partial of existsSync(path.join(root, beside)) ? [beside] : others.filter((each) => matches(each))) {
        reached.add(partial);
      }
    }
  }
  return [...reached];
}

/** Whether any source file but the content itself has a word as a string, as `getCollection('news')` does. */
export function isQuotedInCode(layout: Layout, files: string[], word: string): boolean {
  return selectSources(layout, files)
    .filter((file) => !isArticle(file))
    .some((file) => [...readCode(layout.root, file).matchAll(STRING)].some(([, , text]) => text === word));
}

function selectSources({ srcDir }: Layout, files: string[]): string[] {
  return files.filter((file) => SOURCE_FILE.test(file) && (isInside(srcDir, file) || ASTRO_CONFIGS.includes(file)));
}

/** A file without its lines of comment. One that can't be read names nothing. */
function readCode(root: string, file: string): string {
  try {
    return readFileSync(path.join(root, file), 'utf8').replace(COMMENT_LINE, '');
  } catch {
    return '';
  }
}

/** The specifiers of each import or glob call in a file. */
function listSpecifiers(root: string, file: string): string[][] {
  const code = readCode(root, file);
  const strings = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, , specifier = '']) => specifier.replace(/\?[\w&=]+$/, ''));

  const imports = strings(code, IMPORT).filter(detectFormat);
  if (isArticle(file)) return imports.map((specifier) => [specifier]);
  const data = strings(code, STRING).filter(
    (each) => detectFormat(each) && !isArticle(each) && !/^(?:\*|\$\{)/.test(each),
  );
  const globCalls = [...code.matchAll(GLOB_CALL)].map(([, list = '']) => strings(list, STRING));
  return [...[...imports, ...data].map((specifier) => [specifier]), ...globCalls];
}

/** A specifier as a glob from the project root. We don't know the aliases, so one matches by the path after it. */
function toGlob(specifier: string, importer: string): string {
  if (specifier.startsWith('!')) return `!${toGlob(specifier.slice(1), importer)}`;
  const glob = specifier.replace(/\$\{[^}]*\}/g, '*');
  if (glob.startsWith('./src/') && !isArticle(glob)) return glob.slice(2);
  if (glob.startsWith('.')) return path.posix.join(path.posix.dirname(importer), glob);
  if (glob.startsWith('/')) return glob.slice(1);
  // `@posts/*.md` says nothing without its alias, which is usually its folder's name.
  return `**/${glob.replace(/^[@~#$]\/?/, '')}`;
}
