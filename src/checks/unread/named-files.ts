import path from 'node:path';
import { listContent } from '../../core/content.ts';
import type { Inventory } from '../../core/inventory.ts';
import type { SettingsFor } from '../../core/settings.ts';
import type { Content, Site } from '../../core/site.ts';
import { isInside } from '../../platform/paths.ts';
import { findBaseFolder } from './folders.ts';
import { asKnown } from './links.ts';
import { explainUnread } from './sort-files.ts';
import type { Targets } from './unread-file.ts';

/**
 * Looks up the files that `check <files…>` asks about. One that nothing reads joins the inventory's unread files, even
 * where a build would take it for a note.
 */
export function addNamedFiles(
  site: Site,
  inventory: Inventory,
  files: string[],
  settingsFor: SettingsFor,
): { inventory: Inventory; named: Content[] } {
  const asked = new Set(files.map(asKnown(site.root, inventory.read)));
  const known = new Map(inventory.unreadFiles.map((each) => [each.file, each]));
  const loaded = listContent(site, inventory.imported).filter(({ file }) => asked.has(file));
  const named: Content[] = [...loaded];
  const unreadFiles = inventory.unreadFiles.filter(({ file }) => !asked.has(file));
  for (const { file } of loaded) asked.delete(file);

  for (const file of asked) {
    // A file that awaits copying isn't listed as unread, or it would be taken for a duplicate of its own older copy.
    const collection = findCopyingCollection(file, inventory);
    const isRead = collection !== undefined || inventory.read.has(file);
    const unread = isRead ? undefined : (known.get(file) ?? explainUnread(inventory.layout, file));
    if (unread && !settingsFor(unread.collection).ignores(file)) unreadFiles.push(unread);
    named.push({ file, collection: collection ?? unread?.collection });
  }
  return { inventory: { ...inventory, unreadFiles }, named };
}

/** The collection into whose git-ignored base a script will copy a file, if the file lies where `init` says to write. */
export function findCopyingCollection(file: string, { layout, targetFolders }: Targets): string | undefined {
  if (!layout.extensions.includes(path.extname(file))) return undefined;
  return layout.collections.find(({ name, bases }) => {
    const folder = targetFolders.get(name);
    return folder && isInside(folder, file) && !bases.some((base) => (findBaseFolder(base) || '.') === folder);
  })?.name;
}
