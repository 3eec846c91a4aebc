import { emptyCollection } from './empty-collection.ts';
import { invalidEntry } from './invalid-entry.ts';
import { lostEntry } from './lost-entry.ts';
import { shadowedEntry } from './shadowed-entry.ts';

export { isMissingImage } from './images.ts';
export { describeIssue } from './invalid-entry.ts';
export { invalidEntry, shadowedEntry };

/** The rules about what loaders and schemas made of a site's entries. */
export const COLLECTION_RULES = [invalidEntry, shadowedEntry, lostEntry, emptyCollection];
