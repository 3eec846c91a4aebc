import type { Format } from '../document/types.ts';
import type { Base, Layout } from './inventory.ts';

/** An entry that a loader took in. Paths start from the project root. */
export interface Entry {
  id: string;
  file?: string;
  /** What the loader stored, for an entry whose text can't be read from a file of a format we know. */
  stored?: { data: unknown; body: string; format: Format };
}

/** A file, or an entry without one, whose text is checked. */
export interface Content extends Pick<Entry, 'stored'> {
  /** As findings name it. */
  file: string;
  collection?: string;
}

/** A way in which data breaks a schema. */
export interface SchemaIssue {
  path: (string | number)[];
  /** The field isn't there at all. */
  missing: boolean;
  message: string;
}

/** Something that Astro itself refuses to load. */
export interface Rejection {
  file: string;
  issues: SchemaIssue[];
}

/** A loader's base, and the id that the loader gives to a path from there. */
export interface Source extends Base {
  idOf(entry: string, data: Record<string, unknown>): string;
}

/** A collection, as its loader left it. */
export interface Collection {
  name: string;
  sources: Source[];
  /** Every entry that was read, even one that then lost its id to another, or broke the schema. */
  entries: Entry[];
  rejections: Rejection[];
  /** Tries raw front matter against the real schema. Given the absolute path of its file, `image()` has to find its image. */
  validate(data: unknown, file?: string): Promise<SchemaIssue[]>;
  /** Astro made it of a folder, and no config declares it. */
  generated?: boolean;
}

/** The locales in Astro's `i18n` config, which Starlight also sets. */
export interface I18n {
  /** The language tag of the default locale. */
  defaultLocale: string;
  /** Each locale's part of a path and its language tags: `{ path: 'chinese', codes: ['zh', 'zh-CN'] }`. */
  locales: { path: string; codes: string[] }[];
}

/** An Astro project once its content has loaded, as plain data. Nothing below `astro/` needs to know more of Astro. */
export interface Site extends Omit<Layout, 'collections'> {
  /** The content config. */
  configFile?: string;
  i18n?: I18n;
  cacheDir: string;
  collections: Collection[];
}

/** What findings call an entry. */
export function entryName(entry: Entry, collection: string): string {
  return entry.file ?? `${collection}/${entry.id}`;
}
