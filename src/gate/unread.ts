import { compareText } from '../document/order.ts';
import type { Orphan } from '../unread/layout.ts';
import type { Finding } from './finding.ts';
import { WHOLE_FILE } from './place.ts';
import type { Report, UnreadFolder } from './report.ts';
import type { Survey } from './survey.ts';

/** `unread-file`, for one file. */
export function unreadFinding({ file, directory, reason, collection }: Orphan, homes: Survey['homes']): Finding {
  const home = collection === undefined ? undefined : homes.get(collection);
  const choices = [...homes].map(([name, folder]) => `${folder} (${name})`).join(', ');
  let advice = choices ? `Move it to its collection's folder: ${choices}.` : 'Add a collection that loads it.';
  if (home) advice = `Move it to ${home}, where the collection "${collection}" is read from.`;
  if (home === directory || reason.startsWith('no handler')) advice = 'Rename it, or change the site to take it.';
  const message = `Nothing reads this file (${reason}), so it will not be published. ${advice}`;
  return { rule: 'unread-file', severity: 'warning', file, ...WHOLE_FILE, message };
}

/** Orphans by folder, the fullest first. `reported` are those that the baseline doesn't hold. */
export function unreadFolders(orphans: Orphan[], homes: Survey['homes'], reported: Set<string>): UnreadFolder[] {
  const folders = new Map<string, UnreadFolder>();
  for (const { file, directory, reason, collection } of orphans) {
    const folder = folders.get(directory) ?? { directory, files: 0, baselined: 0, reasons: [] };
    folders.set(directory, folder);
    folder.files++;
    if (!reported.has(file)) folder.baselined++;
    if (!folder.reasons.includes(reason)) folder.reasons.push(reason);
    folder.collection ??= collection;
    const home = collection === undefined ? undefined : homes.get(collection);
    if (home !== directory) folder.suggestion ??= home;
  }
  return [...folders.values()].sort((a, b) => b.files - a.files || compareText(a.directory, b.directory));
}

/** Notes by top-level folder, the fullest first. */
export function notesOf(notes: string[]): Report['notes'] {
  const counts = new Map<string, number>();
  for (const file of notes) {
    const top = `${file.includes('/') ? file.slice(0, file.indexOf('/')) : '.'}/`;
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  return { files: notes.length, directories: [...counts].sort((a, b) => b[1] - a[1]).map(([top]) => top) };
}
