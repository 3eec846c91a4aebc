import { listDuplicates } from '../checks/duplicates/index.ts';
import { compareStories, type SimilarGroup } from '../checks/similar/index.ts';
import { mayBeContent } from '../checks/unread/index.ts';
import { isError } from '../core/finding.ts';
import type { Inventory } from '../core/inventory.ts';
import type { Report } from '../core/report.ts';
import type { Site } from '../core/site.ts';
import { checkSite } from '../pipeline/check-site.ts';
import type { Gate } from '../pipeline/gate.ts';
import { reportSite } from '../pipeline/report-site.ts';
import { type Summary, Tally } from '../pipeline/summary.ts';
import { isInside } from '../platform/paths.ts';
import type { Tracker } from '../platform/progress.ts';
import { type BacklogItem, reviewBacklog } from './backlog.ts';
import { type FolderHealth, findDirectory, sumByFolder } from './folders.ts';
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
  const result = await checkSite(gate, site, { isAudit: true, track });
  const { context, checked } = result;
  const inventory = context.getInventory();
  const backlog = await reviewBacklog(context, listDuplicates(context));

  const rejected = new Set([
    ...site.collections.flatMap(({ rejections }) => rejections.map(({ file }) => file)),
    ...backlog.filter(({ missing, invalid }) => missing.length + invalid.length > 0).map(({ file }) => file),
  ]);
  const unread = new Map(inventory.unreadFiles.map((each) => [each.file, each]));
  const tally = new Tally();
  for (const { content, result } of checked) tally.add(content.file, result);
  const folders = sumByFolder(
    checked.map(({ content, result }) => ({
      collection: content.collection,
      directory: unread.get(content.file)?.directory ?? findDirectory(content, site),
      read: !unread.has(content.file),
      contaminated: result.findings.some(isError),
      valid: !rejected.has(content.file),
    })),
  );

  return {
    ...reportSite(result),
    folders,
    history: traceHistory(site, inventory, folders),
    summary: tally.summary(),
    backlog,
    alreadyPublished: backlog.filter(({ publishedAs }) => publishedAs).length,
    exactCopies: inventory.copies.size,
    safeToMove: backlog.filter(({ safe }) => safe).map(({ file }) => file),
    similar: (await context.once(compareStories)).groups,
  };
}

/** A file that still exists counts as it stands today, and a deleted one as its folder does. */
function traceHistory(
  { root }: Site,
  { read, unreadFiles, targetFolders }: Inventory,
  folders: FolderHealth[],
): History {
  const unread = new Set(unreadFiles.map(({ file }) => file));
  const directories = [...folders.map(({ directory }) => directory), ...targetFolders.values()];
  return readHistory(root, directories, (file) => {
    if (unread.has(file)) return 'unread';
    if (read.has(file)) return 'read';
    const folder = mayBeContent(file) ? folders.find(({ directory }) => isInside(directory, file)) : undefined;
    return folder && (folder.read ? 'read' : 'unread');
  });
}
