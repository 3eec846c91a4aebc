import path from 'node:path';
import picomatch from 'picomatch';
import { isInside } from '../../document/paths.ts';
import type { Orphan } from '../../unread/layout.ts';
import { describeIssue } from '../collection.ts';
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
  /** Required fields that it lacks, and its other breaches of the schema. */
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
  const originals = new Map<string, Finding[]>();
  for (const finding of duplicates) originals.set(finding.file, [...(originals.get(finding.file) ?? []), finding]);
  const unread = new Set(survey.orphans.map(({ file }) => file));
  const movers = new Map(site.collections.map((each) => [each.name, moverTo(each, survey.homes.get(each.name), site)]));

  const items: BacklogItem[] = [];
  for (const orphan of survey.orphans) {
    const { file } = orphan;
    const collection = site.collections.find(({ name }) => name === orphan.collection);
    const { data } = readFile(path.join(site.root, file));
    const issues = (await collection?.validate(data)) ?? [];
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
    const move = collection && movers.get(collection.name)?.(orphan, Object(data), isReady);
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

type Mover = (orphan: Orphan, data: Record<string, unknown>, isReady: boolean) => Pick<BacklogItem, 'target' | 'clash'>;

/** Works out moves into a collection. A file that is ready to move takes its id and path, so no two safe moves clash. */
function moverTo({ name, sources, entries }: Collection, home: string | undefined, { extensions }: Site): Mover {
  const source = sources.find(({ folder }) => home === folder || isInside(folder, home ?? '')) ?? sources[0];
  if (!source || home === undefined) return () => ({});
  const globs = source.patterns.filter((glob) => !glob.startsWith('!'));
  const ignore = source.patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const matches = picomatch(globs.length > 0 ? globs : '**', { ignore, posix: true });
  // A generated base is filled from its home, so there a path from the home is a path from the base.
  const base = home === source.folder || isInside(source.folder, home) ? source.folder : home;
  const ownerOfId = new Map(entries.map((entry) => [entry.id, nameOf(entry, name)]));
  const ownerOfPath = new Map(entries.flatMap(({ file }) => (file ? [[file.toLowerCase(), file]] : [])));

  return ({ file, directory }, data, isReady) => {
    const target = path.posix.join(home, path.posix.relative(directory, file));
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
