import path from 'node:path';
import picomatch from 'picomatch';
import { describeIssue, findSchemaIssues } from '../checks/collections/index.ts';
import type { Finding } from '../core/finding.ts';
import { isError } from '../core/finding.ts';
import type { Inventory, UnreadFile } from '../core/inventory.ts';
import type { SiteProblem } from '../core/rule.ts';
import { type Collection, entryName, type Site } from '../core/site.ts';
import { readDocumentFile } from '../document/file.ts';
import { splitGlobs } from '../platform/globs.ts';
import { groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';

/** A digest that has more than this of its own is not published just because an article in it is. */
const PUBLISHED_SHARE = 0.5;

/** An unread file, and what stands between it and the site. */
export interface BacklogItem {
  file: string;
  /** Its likely collection, and its path there. There is no `target` if that collection's loader wouldn't take it. */
  collection?: string;
  target?: string;
  /** How many errors the language rules find. */
  errors: number;
  /** Required fields that it lacks, and whatever else its collection would refuse, such as an image left behind. */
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

/** What an audit has found out so far. */
export interface AuditProgress {
  site: Site;
  inventory: Inventory;
  languageFindings(unreadFile: UnreadFile): Finding[];
  /** Every `duplicate`, whatever that rule's level. */
  duplicates: SiteProblem[];
}

/** Tries each unread file against the collection that it was probably meant for. */
export async function reviewBacklog({
  site,
  inventory,
  languageFindings,
  duplicates,
}: AuditProgress): Promise<BacklogItem[]> {
  const originals = groupBy(duplicates, ({ file }) => file);
  const unread = new Set(inventory.unreadFiles.map(({ file }) => file));
  const movers = new Map(
    site.collections.map((each) => [each.name, makeMover(each, inventory.targetFolders.get(each.name), site)]),
  );

  const items: BacklogItem[] = [];
  for (const unreadFile of inventory.unreadFiles) {
    const { file } = unreadFile;
    const collection = site.collections.find(({ name }) => name === unreadFile.collection);
    const document = readDocumentFile(path.join(site.root, file));
    const place = path.join(
      site.root,
      findTarget(unreadFile, inventory.targetFolders.get(unreadFile.collection ?? '') ?? unreadFile.directory),
    );
    const issues = collection ? await findSchemaIssues(collection, document, place) : [];
    const copied = originals.get(file) ?? [];
    const publishedAs = copied.find(
      ({ other, score = 0 }) => other && !unread.has(other.file) && score >= PUBLISHED_SHARE,
    )?.other?.file;
    const obstacles = {
      errors: languageFindings(unreadFile).filter(isError).length,
      missing: issues.filter(({ missing }) => missing).map((issue) => issue.path.join('.')),
      invalid: issues.filter(({ missing }) => !missing).map(describeIssue),
      publishedAs,
      repeats: publishedAs ? undefined : copied[0]?.other?.file,
    };
    const isReady = obstacles.errors + issues.length + copied.length === 0;
    const move = collection && movers.get(collection.name)?.(unreadFile, Object(document.data), isReady);
    items.push({
      file,
      collection: collection?.name,
      ...move,
      ...obstacles,
      safe: isReady && !!move?.target && !move.clash,
    });
  }
  return items;
}

function findTarget({ file, directory }: UnreadFile, targetFolder: string): string {
  return path.posix.join(targetFolder, path.posix.relative(directory, file));
}

type Mover = (
  unreadFile: UnreadFile,
  data: Record<string, unknown>,
  isReady: boolean,
) => Pick<BacklogItem, 'target' | 'clash'>;

/** Works out moves into a collection. A file that is ready to move takes its id and path, so no two safe moves clash. */
function makeMover(
  { name, sources, entries }: Collection,
  targetFolder: string | undefined,
  { extensions }: Site,
): Mover {
  const source =
    sources.find(({ folder }) => targetFolder === folder || isInside(folder, targetFolder ?? '')) ?? sources[0];
  if (!source || targetFolder === undefined) return () => ({});
  const { taken, excepted } = splitGlobs(source.patterns);
  const matches = picomatch(taken.length > 0 ? taken : '**', { ignore: excepted, posix: true });
  // Where a script copies `articles/a/b.md` to `src/content/blog/a/b.md`, the loader sees the same `a/b.md`.
  const base = targetFolder === source.folder || isInside(source.folder, targetFolder) ? source.folder : targetFolder;
  const ownerOfId = new Map(entries.map((entry) => [entry.id, entryName(entry, name)]));
  const ownerOfPath = new Map(entries.flatMap(({ file }) => (file ? [[file.toLowerCase(), file]] : [])));

  return (unreadFile, data, isReady) => {
    const { file } = unreadFile;
    const target = findTarget(unreadFile, targetFolder);
    const entry = path.posix.relative(base, target);
    if (target === file || !matches(entry) || !extensions.includes(path.extname(file))) return {};
    const id = source.idOf(entry, data);
    const clash = ownerOfId.get(id) ?? ownerOfPath.get(target.toLowerCase());
    if (isReady && !clash) {
      ownerOfId.set(id, file);
      ownerOfPath.set(target.toLowerCase(), file);
    }
    return { target, clash };
  };
}
