import type { Inventory, UnreadFile } from '../../core/inventory.ts';
import type { Report, UnreadFolder } from '../../core/report.ts';
import type { SiteRule } from '../../core/rule.ts';
import { compareText } from '../../platform/order.ts';

/** Reports content that no loader, page or import reads. */
export const unreadFile: SiteRule<'unread-file'> = {
  id: 'unread-file',
  level: 'warning',
  description: 'A content file that nothing reads',
  depth: 'files',
  run({ getInventory }) {
    const { unreadFiles, targetFolders } = getInventory();
    return unreadFiles.map((each) => ({
      file: each.file,
      collection: each.collection,
      message: describeUnreadFile(each, targetFolders),
    }));
  },
};

/** Why a file is not read, and where to put it. */
export function describeUnreadFile(
  { directory, reason, collection }: UnreadFile,
  targetFolders: Inventory['targetFolders'],
): string {
  const targetFolder = collection === undefined ? undefined : targetFolders.get(collection);
  const choices = [...targetFolders].map(([name, folder]) => `${folder} (${name})`).join(', ');
  let advice = choices ? `Move it to its collection's folder: ${choices}.` : 'Add a collection that loads it.';
  if (targetFolder) advice = `Move it to ${targetFolder}, where the collection "${collection}" is read from.`;
  if (targetFolder === directory || reason.startsWith('no handler'))
    advice = 'Rename it, or change the site to take it.';
  return `Nothing reads this file (${reason}), so it will not be published. ${advice}`;
}

/** Unread files by folder, the fullest first. `reported` are those that the baseline doesn't hold. */
export function groupUnreadFiles(
  unreadFiles: UnreadFile[],
  targetFolders: Inventory['targetFolders'],
  reported: Set<string>,
): UnreadFolder[] {
  const folders = new Map<string, UnreadFolder>();
  for (const { file, directory, reason, collection } of unreadFiles) {
    const folder = folders.get(directory) ?? { directory, files: 0, baselined: 0, reasons: [] };
    folders.set(directory, folder);
    folder.files++;
    if (!reported.has(file)) folder.baselined++;
    if (!folder.reasons.includes(reason)) folder.reasons.push(reason);
    folder.collection ??= collection;
    const targetFolder = collection === undefined ? undefined : targetFolders.get(collection);
    if (targetFolder !== directory) folder.suggestion ??= targetFolder;
  }
  return [...folders.values()].sort((a, b) => b.files - a.files || compareText(a.directory, b.directory));
}

/** Notes by top-level folder, the fullest first. */
export function countNotes(notes: string[]): Report['notes'] {
  const counts = new Map<string, number>();
  for (const file of notes) {
    const top = `${file.includes('/') ? file.slice(0, file.indexOf('/')) : '.'}/`;
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  return { files: notes.length, directories: [...counts].sort((a, b) => b[1] - a[1]).map(([top]) => top) };
}
