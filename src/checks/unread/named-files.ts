import path from 'node:path';
import { listContent } from '../../core/content.ts';
import type { Inventory, UnreadFile } from '../../core/inventory.ts';
import type { SettingsFor } from '../../core/settings.ts';
import type { Content, Site } from '../../core/site.ts';
import { isInside } from '../../platform/paths.ts';
import { asKnown } from './links.ts';
import { explainUnread, OUTSIDE } from './unread-files.ts';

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
  const unread = [...asked]
    .filter((file) => !inventory.read.has(file))
    .map((file) => known.get(file) ?? explainUnread(inventory.layout, file))
    .filter(({ file, collection }) => !settingsFor(collection).ignores(file));

  const found = [...listContent(site, inventory.imported).filter(({ file }) => asked.has(file)), ...unread];
  const listed = new Set(found.map(({ file }) => file));
  const others = [...asked].filter((file) => !listed.has(file)).map((file) => ({ file }));

  // Until it is copied, an edited file would be taken for a duplicate of its own older copy.
  const unreadFiles = [
    ...inventory.unreadFiles.filter(({ file }) => !asked.has(file)),
    ...unread.filter((each) => !awaitsCopying(each, inventory)),
  ];
  return { inventory: { ...inventory, unreadFiles }, named: [...found, ...others] };
}

/** Whether a file lies in the folder that a script copies into a git-ignored base, where `init` says to write. */
function awaitsCopying({ file, collection, reason }: UnreadFile, { targetFolders, layout }: Inventory): boolean {
  const folder = collection === undefined ? undefined : targetFolders.get(collection);
  if (folder === undefined || reason !== OUTSIDE) return false;
  return isInside(folder, file) && layout.extensions.includes(path.extname(file));
}
