import { groupBy } from '../../platform/order.ts';
import { fileStem } from '../../platform/paths.ts';
import { findLocaleFolder } from '../language/index.ts';
import type { Metadata } from './metadata.ts';

/** A folder that is named like a locale or a version, and the evidence that it is one. */
interface Folder {
  name: string;
  inItsLanguage: boolean;
  pages: number;
  mirrored: number;
  isIndexMirrored: boolean;
}

/** Where a page lies in one such folder. */
interface Placement {
  page: Metadata;
  folder: Folder;
  /** The path that its counterpart in another edition would end with. */
  relative: string;
  isIndex: boolean;
  /** The path of the folder's parent. */
  parent: string;
}

/** `v2`, `1.4`, `2.x`, `version-3.0-beta` or `api-v1`. A bare number is more often a year, a month or a chapter. */
const NUMBERED = /^(?:(?:(?:\w+[-_])?v|version[-_]?)\d+(?:[._-][\dx]+)*|\d{1,3}(?:\.[\dx]+)+)(?:-[a-z]+[.\d]*)?$/i;
const NAMED = /^(?:latest|stable|current|next|beta|canary|nightly|legacy)$/i;

/** Any folder may have one of these, so it says little that two do. */
const INDEX = /^(?:_?index|readme)\.\w+$/i;

/** The shape of `.ko` or `-zh-tw` at the end of a file's name. */
const LOCALE_SUFFIX = /[-_.](?:(?:zh|pt|en|es)[-_](?:[a-z]{2}|han[st])|[a-z]{2})$/i;

/** Two categories may each have an `intro.md`. A mirror shares this many paths, or this share of all that it has. */
const MIRROR = { paths: 3, share: 0.5 };

/** People write a country where a language belongs. */
const LANGUAGE_OF_COUNTRY: Record<string, string> = { jp: 'ja', cn: 'zh', tw: 'zh', kr: 'ko' };

/**
 * Sorts articles into editions, keeping their order. An edition is one collection's articles in one locale and version.
 * Text that repeats across editions is an untranslated fallback or an unchanged page, and no fault.
 */
export function groupByEdition<Item extends { metadata: Metadata }>(items: Item[]): Item[][] {
  const folders = listEditionFolders(items.map(({ metadata }) => metadata));
  const pages = items.map((item, index) => ({
    item,
    edition: `${item.metadata.collection}\0${folders[index]?.toSorted().join('/')}`,
    audience: `${item.metadata.collection}\0${item.metadata.language}`,
  }));
  const read = pages.filter(({ item }) => !item.metadata.unread);
  const published = new Set(read.map(({ edition }) => edition));

  // A misplaced file seldom has the site's folders around it, so it joins the edition where its language mostly is.
  const usual = new Map<string, string>();
  for (const [audience, members] of groupBy(read, (page) => page.audience)) {
    const [edition] = [...groupBy(members, (page) => page.edition)].reduce((a, b) =>
      b[1].length > a[1].length ? b : a,
    );
    usual.set(audience, edition);
  }
  const editions = groupBy(pages, ({ edition, audience }) =>
    published.has(edition) ? edition : (usual.get(audience) ?? edition),
  );
  return [...editions.values()].map((members) => members.map(({ item }) => item));
}

/**
 * For each page, the locale and version folders that it lies in, outermost first and in lower case. A name is not
 * enough, since `it/`, `ml/` and `next/` are categories too: the folder must mirror another, or hold its language.
 */
export function listEditionFolders(pages: Metadata[]): string[][] {
  const placements = pages.map(makePlacementFinder());
  const all = placements.flat();
  if (all.length > 0) countMirrored(all, pages);
  return placements.map((own) => own.flatMap(({ folder }) => (isEdition(folder) ? folder.name : [])));
}

/**
 * The name that an article shares with its translations: `miso` for `ko/miso.md`, `miso.ko.md`, `miso-ko.md`,
 * `miso/ko.md` and `ko/miso/index.md`.
 */
export function stripLocale(file: string): string {
  const isLocale = (name: string): boolean => findLocaleFolder(`${name}/`) !== undefined;
  const stem = fileStem(file).replace(LOCALE_SUFFIX, (suffix) => (isLocale(suffix.slice(1)) ? '' : suffix));
  const names = [...file.split('/').slice(0, -1), stem];
  return names.findLast((name) => !isLocale(name) && !INDEX.test(`${name}.md`)) ?? stem;
}

function isEdition({ inItsLanguage, pages, mirrored, isIndexMirrored }: Folder): boolean {
  if (inItsLanguage) return true;
  return pages === 0 ? isIndexMirrored : mirrored >= Math.min(MIRROR.paths, MIRROR.share * pages);
}

function makePlacementFinder(): (page: Metadata) => Placement[] {
  const folders = new Map<string, Folder>();
  return (page) => {
    const { file, below = file, collection, language } = page;
    const parts = file.split('/');
    const namedDepth = parts.length - below.split('/').length;
    return parts.slice(0, -1).flatMap((name, depth) => {
      const locale = findLocaleFolder(`${name}/`);
      if (!locale && !(depth >= namedDepth && (NUMBERED.test(name) || NAMED.test(name)))) return [];
      const parent = parts.slice(0, depth).join('/');
      const key = `${collection}\0${parent}/${name}`;
      const folder = folders.get(key) ?? makeFolder(name);
      folders.set(key, folder);
      folder.inItsLanguage ||= locale !== undefined && listLanguageNames(locale).includes(language);
      const relative = parts.slice(depth + 1).join('/');
      return { page, folder, relative, isIndex: INDEX.test(relative), parent };
    });
  };
}

function makeFolder(name: string): Folder {
  return { name: name.toLowerCase(), inItsLanguage: false, pages: 0, mirrored: 0, isIndexMirrored: false };
}

/** Counts in each folder the pages whose path also occurs under a folder of another name. */
function countMirrored(placements: Placement[], pages: Metadata[]): void {
  // A misplaced copy has its original's name, and must not turn the original's folder into an edition.
  const areAllUnread = pages.every(({ unread }) => unread);
  const isCounted = ({ unread }: Metadata): boolean => areAllUnread || !unread;
  const makeKey = ({ collection }: Metadata, path: string): string => `${collection}\0${dropExtension(path)}`;
  const endings = new Map<string, number>();
  const indexes = new Map<string, number>();
  const add = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

  for (const page of pages.filter(isCounted)) {
    const parts = page.file.split('/');
    for (const depth of parts.keys()) add(endings, makeKey(page, parts.slice(depth).join('/')));
    if (INDEX.test(parts.at(-1) ?? '')) add(indexes, `${page.collection}\0${parts.slice(0, -1).join('/')}`);
  }
  for (const { page, isIndex, parent } of placements)
    if (isIndex && isCounted(page)) add(indexes, `${page.collection}\0${parent}`);

  for (const { page, folder, relative, isIndex, parent } of placements) {
    if (isIndex) {
      folder.isIndexMirrored = (indexes.get(`${page.collection}\0${parent}`) ?? 0) > Number(isCounted(page));
      continue;
    }
    const countEndings = (path: string): number => endings.get(makeKey(page, path)) ?? 0;
    folder.pages++;
    if (countEndings(relative) > countEndings(`${folder.name}/${relative}`)) folder.mirrored++;
  }
}

/** One edition may have as MDX what another has as Markdown. */
function dropExtension(path: string): string {
  return (path.slice(0, path.lastIndexOf('/') + 1) + fileStem(path)).toLowerCase();
}

const namesByLocale = new Map<string, (string | undefined)[]>();

/** What prose in a locale's language may be identified as: the language, or else its script. */
function listLanguageNames(locale: string): (string | undefined)[] {
  let names = namesByLocale.get(locale);
  if (!names) {
    const written = locale.slice(0, 2);
    const { language, script = 'Latn' } = new Intl.Locale(LANGUAGE_OF_COUNTRY[written] ?? written).maximize();
    names = [
      new Intl.DisplayNames('en', { type: 'language' }).of(language),
      new Intl.DisplayNames('en', { type: 'script' }).of(script),
    ];
    namesByLocale.set(locale, names);
  }
  return names;
}
