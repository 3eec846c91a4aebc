import { readFileSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { formatOf, isArticle } from '../document/format.ts';
import { isInside } from '../document/paths.ts';
import type { Layout } from './layout.ts';

const SOURCE_FILE = /\.(?:astro|[cm]?[jt]sx?|vue|svelte|mdx)$/;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*).*/gm;
const STRING = /(['"`])([^'"`\n]{1,300})\1/g;
const IMPORT = /\b(?:from|import)\s*(?:\(\s*)?(['"`])([^'"`\n]{1,300})\1/g;
const GLOB_CALL = /\b(?:import\.meta|Astro)\.glob(?:<[^(]{0,200}>)?\(\s*(?:\[\s*)?((?:(['"`])[^'"`\n]*\2[\s,]*)+)/g;

/**
 * The `candidates` that a project's source files name. This stands in for the bundler's graph where there is none, and
 * adds what the graph never holds: data that a config file imports or reads. An article has to be imported to count,
 * since links name articles too; for a data file, any mention will do.
 */
export function scanImports({ root, srcDir }: Layout, files: string[], candidates: string[]): string[] {
  if (candidates.length === 0) return [];
  const matchers = files
    .filter((file) => SOURCE_FILE.test(file) && (isInside(srcDir, file) || file.startsWith('astro.config.')))
    .flatMap((file) => specifiersIn(root, file).map((specifiers) => specifiers.map((each) => globOf(each, file))))
    .map((globs) => {
      const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
      return picomatch(
        globs.filter((glob) => !glob.startsWith('!')),
        { ignore },
      );
    });
  return candidates.filter((file) => matchers.some((matches) => matches(file)));
}

/** The specifiers of each import or glob call in a file. */
function specifiersIn(root: string, file: string): string[][] {
  let code: string;
  try {
    code = readFileSync(path.join(root, file), 'utf8').replace(COMMENT_LINE, '');
  } catch {
    return [];
  }
  const strings = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, , specifier = '']) => specifier.replace(/\?[\w&=]+$/, ''));

  const imports = strings(code, IMPORT).filter(formatOf);
  if (isArticle(file)) return imports.map((specifier) => [specifier]);
  const data = strings(code, STRING).filter((each) => formatOf(each) && !isArticle(each) && !/^(?:\*|\$\{)/.test(each));
  const globCalls = [...code.matchAll(GLOB_CALL)].map(([, list = '']) => strings(list, STRING));
  return [...[...imports, ...data].map((specifier) => [specifier]), ...globCalls];
}

/** A specifier as a glob from the project root. We don't know the aliases, so one matches by the path after it. */
function globOf(specifier: string, importer: string): string {
  if (specifier.startsWith('!')) return `!${globOf(specifier.slice(1), importer)}`;
  const glob = specifier.replace(/\$\{[^}]*\}/g, '*');
  if (glob.startsWith('./src/') && !isArticle(glob)) return glob.slice(2);
  if (glob.startsWith('.')) return path.posix.join(path.posix.dirname(importer), glob);
  if (glob.startsWith('/')) return glob.slice(1);
  // `@posts/*.md` says nothing without its alias, which is usually its folder's name.
  return `**/${glob.replace(/^[@~#$]\/?/, '')}`;
}
