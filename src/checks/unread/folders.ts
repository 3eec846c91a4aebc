import path from 'node:path';
import picomatch from 'picomatch';
import type { Base, CollectionLayout, ProjectLayout } from '../../core/inventory.ts';
import { splitGlobs } from '../../platform/globs.ts';
import { fileStem, isInside } from '../../platform/paths.ts';

/** Fewer files than this may share a way of naming by chance. */
const MANY_FILES = 5;
/** A way of naming is a folder's, or a collection's, when this share of its files follow it. */
const USUAL_SHARE = 0.5;
const DATED_NAME = /^\d{4}-\d{2}-\d{2}(?:-[^A-Z]*)?$/;
/** Notes are dated too, so in these folders a date proves nothing. */
export const NOTES_FOLDER =
  /(?:^|\/)(?:reports?|research|work|notes?|logs?|memory|memos?|docs?|plans?|meetings?|minutes|adrs?|tasks?)(?:\/|$)/i;

/** A folder that is meant to hold content. */
export interface ContentFolder {
  directory: string;
  /** The collection that it points to, if it points to one. */
  collection?: CollectionLayout;
  /** The loader's base, if the folder is one. */
  base?: Base;
  /** Nothing but names suggests that it holds content, and `src/assets/blog` has such a name too. */
  isGuess?: boolean;
}

/** The folder that all of a base's patterns stay in: `posts` for `posts/*.md` from the root. */
export function findBaseFolder({ folder, patterns }: Base): string {
  const prefixes = new Set(splitGlobs(patterns).taken.map(findFixedPrefix));
  const [prefix = ''] = prefixes.size === 1 ? prefixes : [];
  return path.posix.join(folder, prefix).replace(/^\.$/, '');
}

function findFixedPrefix(pattern: string): string {
  const { base, isGlob } = picomatch.scan(pattern);
  return isGlob ? base : path.posix.dirname(base);
}

/** Tells which content folder, if any, a folder of unread files belongs to. */
export function makeContentFolderFinder(
  layout: ProjectLayout,
): (directory: string, files: string[]) => ContentFolder | undefined {
  const { srcDir, collections } = layout;
  const bases = collections
    .flatMap((collection) => collection.bases.map((base) => ({ directory: findBaseFolder(base), collection, base })))
    // A loader that picks files from all over the project doesn't make all of it content.
    .filter(({ directory }) => directory !== '' && directory !== srcDir && !directory.endsWith('..'))
    .sort((a, b) => b.directory.length - a.directory.length);
  const parentsOfBases = bases
    .map(({ directory }) => path.posix.dirname(directory))
    .filter((parent) => isInside(srcDir, parent) && parent !== '.');
  const names = new Map<string, CollectionLayout>([
    ...bases.map(({ directory, collection }) => [singular(path.posix.basename(directory)), collection] as const),
    ...collections.map((collection) => [singular(collection.name), collection] as const),
  ]);
  const namings = collections.map((collection) => ({ collection, fits: makeNamingTest(collection.files) }));

  return (directory, files) => {
    const inside = bases.find((each) => isInside(each.directory, `${directory}/`));
    if (inside) return inside;
    if (directory === '.') return undefined;

    const steps = directory.split('/');
    const upTo = (depth: number): string => steps.slice(0, depth + 1).join('/');
    const named = steps.findIndex((step) => names.has(singular(step)));
    const parent = steps.findIndex((step, depth) => /^contents?$/i.test(step) || parentsOfBases.includes(upTo(depth)));
    const collection =
      names.get(singular(steps[named] ?? '')) ?? namings.find(({ fits }) => fits(directory, files))?.collection;

    // `content` is Astro's word. `contents` may as well hold drafts for social media.
    const isGuess = !collection && steps[parent] === 'contents';
    if (parent >= 0) return { directory: upTo(Math.max(parent + 1, named)), collection, isGuess };
    return collection && { directory: named >= 0 ? upTo(named) : directory, collection, isGuess: true };
  };
}

function singular(name: string): string {
  return name.toLowerCase().replace(/(?<=...)s$/, '');
}

/** Tells whether a folder holds many files named like these entries. */
function makeNamingTest(entries: string[]): (directory: string, files: string[]) => boolean {
  const stems = new Set(entries.map(fileStem));
  const isDated = [...stems].filter((stem) => DATED_NAME.test(stem)).length >= USUAL_SHARE * Math.max(1, stems.size);
  return (directory, files) => {
    const datesCount = isDated && !NOTES_FOLDER.test(directory);
    const alike = files.map(fileStem).filter((stem) => stems.has(stem) || (datesCount && DATED_NAME.test(stem)));
    return alike.length >= Math.max(MANY_FILES, USUAL_SHARE * files.length);
  };
}
