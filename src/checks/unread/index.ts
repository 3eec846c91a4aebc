import { unreadFile } from './unread-file.ts';

export { findBaseFolder } from './folders.ts';
export { loadGitIgnores } from './gitignore.ts';
export { recordImports } from './import-record.ts';
export { takeInventory } from './inventory.ts';
export { addNamedFiles } from './named-files.ts';
export { countNotes, describeUnreadFile, groupUnreadFiles } from './unread-file.ts';
export { mayBeContent, OUTSIDE } from './unread-files.ts';
export { unreadFile };

/** The rules about files that don't reach the site. */
export const UNREAD_RULES = [unreadFile];
