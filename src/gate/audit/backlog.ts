import path from 'node:path';
import picomatch from 'picomatch';
import { partGlobs } from '../../document/globs.ts';
import { groupBy } from '../../document/order.ts';
import { isInside } from '../../document/paths.ts';
import type { Orphan } from '../../unread/layout.ts';
import { describeIssue, issuesAt } from '../collection.ts';
import { readFile } from '../file.ts';
import type { Finding } from '../finding.ts';
import { isError } from '../report.ts';
import { type Collection, nameOf, type Site } from '../site.ts';
import type { Survey } from '../survey.ts';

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
export interface Evidence {
  site: Site;
  survey: Survey;
  languageFindings(orphan: Orphan): Finding[];
  /** Every `duplicate`, whatever that rule's level. */
  duplicates: Finding[];
}

/** Tries each unread file against the collection that it was probably meant for. */
export async function reviewBacklog({ site, survey, languageFindings, duplicates }: Evidence): Promise<BacklogItem[]> {
  const originals = groupBy(duplicates, ({ file }) => file);
  const unread = new Set(survey.orphans.map(({ file }) => file));
  const movers = new Map(site.collections.map((each) => [each.name, moverTo(each, survey.homes.get(each.name), site)]));

  const items: BacklogItem[] = [];
  for (const orphan of survey.orphans) {
    const { file } = orphan;
    const collection = site.collections.find(({ name }) => name === orphan.collection);
    const document = readFile(path.join(site.root, file));
    const place = path.join(site.root, targetOf(orphan, survey.homes.get(orphan.collection ?? '') ?? orphan.directory));
    const issues = collection ? await issuesAt(collection, document, place) : [];
    const copied = originals.get(file) ?? [];
    const publishedAs = copied.find(
      ({ other, score = 0 }) => other && !unread.has(other.file) && score >= PUBLISHED_SHARE,
    )?.other?.file;
    const obstacles = {
      errors: languageFindings(orphan).filter(isError).length,
      missing: issues.filter(({ missing }) => missing).map((issue) => issue.path.join('.')),
      invalid: issues.filter(({ missing }) => !missing).map(describeIssue),
      publishedAs,
      repeats: publishedAs ? undefined : copied[0]?.other?.file,
    };
    const isReady = obstacles.errors + issues.length + copied.length === 0;
    const move = collection && movers.get(collection.name)?.(orphan, Object(document.data), isReady);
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

function targetOf({ file, directory }: Orphan, home: string): string {
  return path.posix.join(home, path.posix.relative(directory, file));
}

type Mover = (orphan: Orphan, data: Record<string, unknown>, isReady: boolean) => Pick<BacklogItem, 'target' | 'clash'>;

/** Works out moves into a collection. A file that is ready to move takes its id and path, so no two safe moves clash. */
function moverTo({ name, sources, entries }: Collection, home: string | undefined, { extensions }: Site): Mover {
  const source = sources.find(({ folder }) => home === folder || isInside(folder, home ?? '')) ?? sources[0];
  if (!source || home === undefined) return () => ({});
  const { taken, excepted } = partGlobs(source.patterns);
  const matches = picomatch(taken.length > 0 ? taken : '**', { ignore: excepted, posix: true });
  // A generated base is filled from its home, so there a path from the home is a path from the base.
  const base = home === source.folder || isInside(source.folder, home) ? source.folder : home;
  const ownerOfId = new Map(entries.map((entry) => [entry.id, nameOf(entry, name)]));
  const ownerOfPath = new Map(entries.flatMap(({ file }) => (file ? [[file.toLowerCase(), file]] : [])));

  return (orphan, data, isReady) => {
    const { file } = orphan;
    const target = targetOf(orphan, home);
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
