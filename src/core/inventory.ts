/** A folder that a loader matches files in. Paths start from the project root, and `''` is the root itself. */
export interface Base {
  folder: string;
  /** The globs that the loader matches from there; none where they aren't known. */
  patterns: string[];
}

/** What finding unread files needs to know of a collection. */
export interface CollectionLayout {
  name: string;
  bases: Base[];
  /** The files that it loaded. */
  files: string[];
}

/** Where things are in a project. */
export interface ProjectLayout {
  /** The only absolute path here. */
  root: string;
  srcDir: string;
  /** `public` and the build's output. */
  excluded: string[];
  /** The extensions that Astro has a handler for, such as `.md`. */
  extensions: string[];
  collections: CollectionLayout[];
}

/** A content file that nothing reads. */
export interface UnreadFile {
  file: string;
  /** The content folder that it lies in, perhaps several levels up. */
  directory: string;
  /** What keeps it out: it is in no loader's folder, it doesn't match the pattern, or Astro can't read its kind. */
  cause: 'folder' | 'pattern' | 'extension';
  /** The same, for people. */
  reason: string;
  /** The collection that it was probably meant for. */
  collection?: string;
}

/** Which of a project's files reach the site, and which don't. */
export interface Inventory {
  layout: ProjectLayout;
  /** Every file that is read, data and copies included. */
  read: Set<string>;
  /** The files that reach the site by an import, and not through a loader. */
  imported: string[];
  /** Files that count as read because a loaded file is a copy of them, each with that file. */
  copies: Map<string, string>;
  unreadFiles: UnreadFile[];
  /** Markdown outside every content folder. */
  notes: string[];
  /** For each collection that has one, the folder to write a new entry in. */
  targetFolders: Map<string, string>;
}
