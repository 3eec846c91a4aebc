import { existsSync } from 'node:fs';
import path from 'node:path';
import { readDeclarations } from '../checks/articles/index.ts';
import { describeIssue } from '../checks/collections/index.ts';
import {
  findDeclaredLanguage,
  findPathLanguage,
  identify,
  isWrittenIn,
  parseLocale,
} from '../checks/language/index.ts';
import { findBaseFolder, isTakenBy } from '../checks/unread/index.ts';
import { describeSiteOrigin } from '../core/content.ts';
import { isError } from '../core/finding.ts';
import type { UnreadFile } from '../core/inventory.ts';
import type { SiteContext, SiteProblem } from '../core/rule.ts';
import { type Collection, entryName, type Site } from '../core/site.ts';
import { readDocumentFile } from '../document/file.ts';
import { findEnclosing } from '../document/ranges.ts';
import type { Document } from '../document/types.ts';
import { checkDocument } from '../pipeline/check-document.ts';
import { groupBy } from '../platform/order.ts';
import { findLeftBehind } from './left-behind.ts';

/** A digest that has more than this of its own is not published just because an article in it is. */
const PUBLISHED_SHARE = 0.5;

const COMPONENT = /(?<=<)[A-Z]\w*/g;
/** An import or an export of MDX, which runs to the next blank line. */
const STATEMENT = /^(?:import|export) .*(?:\r?\n.+)*/gm;

/** An unread file, and what stands between it and the site. */
export interface BacklogItem {
  file: string;
  /** Its likely collection, and its path there. There is no `target` if that collection's loader wouldn't take it. */
  collection?: string;
  target?: string;
  /** How many errors the rules about text find. */
  errors: number;
  /** Its collection's schema takes it, at its target. */
  meetsSchema: boolean;
  /** Required fields that it lacks, and whatever else would fail the build or publish it wrongly. */
  missing: string[];
  invalid: string[];
  /** The file that already has the id it would get. */
  clash?: string;
  /** The entry that already holds its text. */
  publishedAs?: string;
  /** Failing that, an unread file that it is a copy of, or any article that it contains. */
  repeats?: string;
  /** Nothing stands in the way. */
  safe: boolean;
}

/** A file's place in a collection. There is no `id` if the loader wouldn't take the file there. */
interface Move {
  target: string;
  id?: string;
}

/** Tries each unread file in the collection that it was probably meant for. `duplicates` are all the site's. */
export async function reviewBacklog(context: SiteContext, duplicates: SiteProblem[]): Promise<BacklogItem[]> {
  const { site, getInventory } = context;
  const { unreadFiles, targetFolders } = getInventory();
  const duplicatesByFile = groupBy(duplicates, ({ file }) => file);
  const unread = new Set(unreadFiles.map(({ file }) => file));
  const planners = new Map(
    site.collections.map((each) => [each.name, makePlanner(site, each, targetFolders.get(each.name))]),
  );
  // By collection and id, and by path. A safe move takes both, so that no two safe moves clash.
  const owners = new Map(
    site.collections.flatMap(({ name, entries }) =>
      entries.map((entry) => [`${name}/${entry.id}`, entryName(entry, name)]),
    ),
  );

  const items: BacklogItem[] = [];
  for (const unreadFile of unreadFiles) {
    const { file, collection } = unreadFile;
    const document = readDocumentFile(path.join(site.root, file));
    const { target, id } = planners.get(collection ?? '')?.(unreadFile, document) ?? { target: file };
    const faults = await tryMove(context, unreadFile, document, target);

    const repeated = duplicatesByFile.get(file) ?? [];
    const published = repeated.find(
      ({ other, score = 0 }) => other && !unread.has(other.file) && score >= PUBLISHED_SHARE,
    );
    const repeats = published ? { publishedAs: published.other?.file } : { repeats: repeated[0]?.other?.file };

    const keys = id === undefined ? [] : [`${collection}/${id}`, `/${target.toLowerCase()}`];
    const occupant = id !== undefined && existsSync(path.join(site.root, target)) ? target : undefined;
    const clash = keys.map((key) => owners.get(key)).find(Boolean) ?? occupant;
    const obstacles = faults.errors + faults.missing.length + faults.invalid.length + repeated.length;
    const safe = id !== undefined && !clash && obstacles === 0;
    for (const key of safe ? keys : []) owners.set(key, file);
    items.push({ file, collection, target: id === undefined ? undefined : target, clash, ...faults, ...repeats, safe });
  }
  return items;
}

/** Returns a function that says where in a collection a file would go. */
function makePlanner(
  site: Site,
  { bases, entries }: Collection,
  folder: string | undefined,
): ((unreadFile: UnreadFile, document: Document) => Move) | undefined {
  const own = bases.find((each) => (findBaseFolder(each) || '.') === folder);
  const base = own ?? bases[0];
  if (!base || folder === undefined) return undefined;

  // Where every entry lies in a folder such as `ja/`, one that lies in none is published in no edition.
  const subfolders = new Set(
    entries.map(({ file = '' }) => path.posix.relative(findBaseFolder(base), file).split('/')[0]),
  );
  const editions = [...subfolders].map((name = '') => ({
    name,
    language: findPathLanguage({ file: `${name}/entry.md` }),
  }));
  const isSplit = editions.length > 0 && editions.every(({ language }) => language);

  return ({ file, directory }, document) => {
    let below = path.posix.relative(directory, file);
    if (isSplit && !findPathLanguage({ file: below })) {
      const written = identify(document.body.text);
      const edition = editions.find(({ language }) => language && isWrittenIn(written, language));
      if (!edition) return { target: file };
      below = `${edition.name}/${below}`;
    }
    const target = path.posix.join(folder, below);
    // Where a script copies `articles/a/b.md` to `src/content/blog/a/b.md`, the loader sees the latter.
    const loaded = own ? target : path.posix.join(findBaseFolder(base), below);
    const isTaken = target !== file && isTakenBy(base, loaded) && site.extensions.includes(path.extname(file));
    // A name such as `!!!.md` gives an empty id, which Astro refuses.
    const id = isTaken && base.idOf(path.posix.relative(base.folder, loaded), Object(document.data));
    return { target, id: id || undefined };
  };
}

/** What a build would say of a file if it were at `target`. */
async function tryMove(
  { site, settingsFor }: SiteContext,
  { file, collection }: UnreadFile,
  document: Document,
  target: string,
): Promise<Pick<BacklogItem, 'errors' | 'meetsSchema' | 'missing' | 'invalid'>> {
  const validate = site.collections.find(({ name }) => name === collection)?.validate;
  const { issues = [], language: storedLanguage } =
    (await validate?.(document.data, path.join(site.root, target))) ?? {};
  const { findings } = checkDocument(document, { ...describeSiteOrigin(site), file: target }, settingsFor(collection));
  return {
    errors: findings.filter(isError).length,
    meetsSchema: issues.length === 0,
    missing: issues.filter(({ missing }) => missing).map((issue) => issue.path.join('.')),
    invalid: [
      ...issues.filter(({ missing }) => !missing).map(describeIssue),
      ...findLeftBehind(site.root, file, target, document),
      ...adviseOnLanguage(document, storedLanguage),
      ...listUnimported(document).map((name) => `it uses <${name}> without importing it`),
      ...(/[#?]/.test(target) ? ["Astro can't open a path with # or ? in it"] : []),
      ...(typeof Object(document.data).slug === 'number' ? ['its slug is a number; put it in quotes'] : []),
      ...(document.faults.length > 0 && !findings.some(isError) ? ['it may not parse'] : []),
      ...(readDeclarations(file, document.data).draft ? ['it is a draft'] : []),
    ],
  };
}

/** A page may supply such a component, but otherwise the build fails. */
function listUnimported(document: Document): string[] {
  if (document.format !== 'mdx') return [];
  const { source, structure } = document;
  const names = [...source.matchAll(COMPONENT)]
    .filter(({ index }) => !findEnclosing(structure.codeBlocks, index) && !findEnclosing(structure.inlineCode, index))
    .map(([name]) => name);
  const declared = new Set(source.match(STATEMENT)?.join(' ').split(/\W+/));
  return [...new Set(names)].filter((name) => name !== 'Fragment' && !declared.has(name));
}

/** A schema's default for `lang` decides the edition of a post that declares none. */
function adviseOnLanguage(document: Document, storedLanguage = ''): string[] {
  const assumed = findDeclaredLanguage(document.data) ? undefined : parseLocale(storedLanguage);
  const written = assumed && identify(document.body.text);
  if (!written || written.script === 'None' || isWrittenIn(written, assumed)) return [];
  return [`add lang: ${written.tag}, or the schema's default publishes it as ${assumed.name}`];
}
