import type { Parsers } from '../document/types.ts';
import type { Base, ProjectLayout } from './inventory.ts';

/** What Astro holds for an entry, once its loader and its schema have run. */
export interface StoredEntry {
  data: unknown;
  body?: string;
  html?: string;
  /** Astro made the HTML of the body with no plugin's or loader's help, so it has no text of its own. */
  isHtmlFromBody?: boolean;
  /** The language that the data declares, or declared before the schema dropped that field. */
  language?: string;
}

/** An entry that a loader took in. Paths start from the project root. */
export interface Entry {
  id: string;
  /** A loader may name a file that doesn't exist, or whose format we don't know. */
  file?: string;
  /** The text of that file, where it can be checked. */
  source?: string;
  /** Its file can be checked too, but has to be read again: the text was not kept, to save memory. */
  isOnDisk?: boolean;
  /** Absent if the entry is invalid or lost, or if the run had no need to parse it. */
  stored?: StoredEntry;
}

/** Something whose text is checked as one document: a file, or an entry without one. */
export interface Content {
  /** As findings name it. */
  file: string;
  collection?: string;
  /** One entry, or all those of a data file. A page or an imported file has none. */
  entries?: Entry[];
  /** It reaches the site by an import. */
  isImported?: boolean;
}

/** A way in which data breaks a schema. */
export interface SchemaIssue {
  path: (string | number)[];
  /** The field isn't there at all. */
  missing: boolean;
  /** The field is an `image()` whose file isn't there. */
  isImage?: boolean;
  message: string;
}

/** Something that Astro itself refuses to load. */
export interface Rejection {
  file: string;
  issues: SchemaIssue[];
}

/** An entry that Astro dropped, left without its body or kept too long, and went on. `lost-entry` explains each cause. */
export type Loss = { file: string } & (
  | { cause: 'unopened'; error?: string }
  | { cause: 'unparsed'; error?: string; isStale: boolean }
  | { cause: 'unrendered'; error: string }
  | { cause: 'no-id'; index: number }
  | { cause: 'numeric-id'; id: string }
  | { cause: 'other-glob' }
  | { cause: 'deleted' }
);

/** What a schema makes of some data. */
export interface Validation {
  issues: SchemaIssue[];
  /** The language that the data ends up declaring, if it is valid. */
  language?: string;
}

/** The folder that a loader reads, and the id that the loader gives to a path from there. */
export interface LoaderBase extends Base {
  idOf(entry: string, data: Record<string, unknown>): string;
}

/** A collection, as its loader left it. */
export interface Collection {
  name: string;
  bases: LoaderBase[];
  /** Every entry that was read, even one that then lost its id to another, or broke the schema. */
  entries: Entry[];
  rejections: Rejection[];
  losses: Loss[];
  /** Tries raw front matter against the real schema. Given the absolute path of its file, `image()` has to find its image. */
  validate(data: unknown, file?: string): Promise<Validation>;
  /** Astro made it of a folder, and no config declares it. */
  generated?: boolean;
}

/** The locales in Astro's `i18n` config, which Starlight also sets. */
export interface I18n {
  /** The language tag of the default locale. */
  defaultLocale: string;
  /** Each locale's part of a path and its language tags: `{ path: 'chinese', codes: ['zh', 'zh-CN'] }`. */
  locales: { path: string; codes: string[] }[];
  /** Whose pages Astro copies to a locale that lacks them, by their paths: `{ ja: 'zh' }`. */
  fallback?: Record<string, string | undefined>;
}

/** An Astro project once its content has loaded, as plain data. Nothing below `astro/` needs to know more of Astro. */
export interface Site extends Omit<ProjectLayout, 'collections'> {
  /** The content config. */
  configFile?: string;
  i18n?: I18n;
  /** The site uses a plugin that takes `**` for emphasis beside CJK punctuation. */
  isCjkFriendly?: boolean;
  parsers?: Parsers;
  publicDir: string;
  outDir: string;
  cacheDir: string;
  collections: Collection[];
}

/** What findings call an entry. */
export function entryName(entry: Entry, collection: string): string {
  return entry.file ?? `${collection}/${entry.id}`;
}

/** Whether some content is read from its file, and not only from what a loader stored. */
export function hasFile({ entries = [] }: Pick<Content, 'entries'>): boolean {
  return entries.every(({ source, isOnDisk, stored }) => source !== undefined || isOnDisk || !stored);
}
