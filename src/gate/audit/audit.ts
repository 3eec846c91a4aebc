import { isInside } from '../../document/paths.ts';
import { mayBeContent } from '../../unread/orphans.ts';
import type { Gate } from '../gate.ts';
import type { Published } from '../published.ts';
import { atTheirLevels, compareCopies, compareStories, subjectsOf } from '../repeats.ts';
import { byPlace, isError, type Report, type Tracker } from '../report.ts';
import { checkLoaded, checkOrphan } from '../review.ts';
import type { SimilarGroup } from '../similar.ts';
import type { Site } from '../site.ts';
import { type Summary, Tally } from '../summary.ts';
import { type Survey, surveySite } from '../survey.ts';
import { notesOf, unreadFolders } from '../unread.ts';
import { type BacklogItem, reviewBacklog } from './backlog.ts';
import { directoryOf, type FolderHealth, foldersOf } from './folders.ts';
import { type History, readHistory } from './history.ts';

/** A site's health. Its findings cover unread files too, and no baseline hides any. */
export interface Audit extends Report {
  folders: FolderHealth[];
  history: History;
  summary: Summary;
  backlog: BacklogItem[];
  /** How many unread files hold text that is on the site already. */
  alreadyPublished: number;
  /** How many more files are exact copies of entries, and so count as read. */
  exactCopies: number;
  safeToMove: string[];
  similar: SimilarGroup[];
}

/** Audits a site. */
export async function auditSite(gate: Gate, site: Site, track: Tracker): Promise<Audit> {
  const survey = surveySite(site, gate.policies);
  const { orphans, homes } = survey;
  const published = survey.published.filter(({ file }) => survey.read.has(file));
  const report = checkLoaded(gate, site, [...published, ...orphans], track);
  const languageFindings = (each: Published): Report['findings'] => gate.check(site, each).findings;

  const subjects = subjectsOf(gate, site, survey);
  const copies = compareCopies(site.root, subjects, track);
  const stories = await compareStories(gate, site, subjects, track);
  const duplicates = copies.filter(({ rule }) => rule === 'duplicate');
  const backlog = await reviewBacklog({ site, survey, languageFindings, duplicates });

  const rejected = new Set([
    ...site.collections.flatMap(({ rejections }) => rejections.map(({ file }) => file)),
    ...backlog.filter(({ missing, invalid }) => missing.length + invalid.length > 0).map(({ file }) => file),
  ]);
  const files = [
    ...published.map((each) => ({ ...each, directory: directoryOf(each, site), read: true })),
    ...orphans.map((each) => ({ ...each, read: false })),
  ];
  const tally = new Tally();
  for (const each of files) tally.add(each.file, gate.check(site, each));
  const folders = foldersOf(
    files.map((each) => ({
      ...each,
      contaminated: languageFindings(each).some(isError),
      valid: !rejected.has(each.file),
    })),
  );

  const unread = orphans.flatMap((orphan) => checkOrphan(gate, orphan, survey));
  return {
    ...report,
    findings: [...report.findings, ...unread, ...atTheirLevels(gate, subjects, [...copies, ...stories.findings])].sort(
      byPlace,
    ),
    unread: unreadFolders(orphans, homes, new Set(orphans.map(({ file }) => file))),
    notes: notesOf(survey.notes),
    imports: 'scanned',
    folders,
    history: historyOf(site, survey, folders),
    summary: tally.summary(),
    backlog,
    alreadyPublished: backlog.filter(({ publishedAs }) => publishedAs).length,
    exactCopies: survey.copies.size,
    safeToMove: backlog.filter(({ safe }) => safe).map(({ file }) => file),
    similar: stories.groups,
  };
}

/** A file that still exists counts as it stands today, and a deleted one as its folder does. */
function historyOf({ root }: Site, { read, orphans, homes }: Survey, folders: FolderHealth[]): History {
  const unread = new Set(orphans.map(({ file }) => file));
  const directories = [...folders.map(({ directory }) => directory), ...homes.values()];
  return readHistory(root, directories, (file) => {
    if (unread.has(file)) return 'unread';
    if (read.has(file)) return 'read';
    const folder = mayBeContent(file) ? folders.find(({ directory }) => isInside(directory, file)) : undefined;
    return folder && (folder.read ? 'read' : 'unread');
  });
}
