import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readSource, tryReading } from '../core/content.ts';
import type { Collection, Source } from '../core/site.ts';
import { isArticle } from '../document/format.ts';
import { walk } from '../platform/walk.ts';
import { claimParse } from './claim.ts';
import { applySchema, type Definition, type Schema } from './definition.ts';
import { makeDefaultId, removeExtension } from './follow-glob.ts';
import type { Project } from './project.ts';
import type { Observer } from './recording.ts';

/** The definition of a collection that Astro makes of a folder. */
const GENERATED: Definition = {};

/**
 * The collections that have no loader of their own. Astro gives them one after the config has run, out of our reach, so
 * this module follows Astro's rules for reading them. Until a config uses a loader, every folder in `content` is one.
 */
export function findLegacyDefinitions(
  { root, srcDir, legacy, configFile }: Project,
  definitions: [string, Definition][],
): Map<string, Definition> {
  if (!legacy) return new Map();
  const declared = definitions.filter(([, { loader }]) => !loader);
  const usesLoaders = declared.length < definitions.length;
  const generates = legacy === 'original' || (!usesLoaders && (legacy === 'emulated' || configFile));
  const content = path.join(root, srcDir, 'content');
  const folders = generates && existsSync(content) ? readdirSync(content, { withFileTypes: true }) : [];
  const names = new Set(definitions.map(([name]) => name));
  const generated = folders.filter((each) => each.isDirectory() && !/^[_.]/.test(each.name) && !names.has(each.name));
  return new Map([...generated.map(({ name }) => [name, GENERATED] as const), ...declared]);
}

/** Reads a legacy collection, and runs its schema to learn what Astro will store. */
export async function describeLegacy(name: string, definition: Definition, observer: Observer): Promise<Collection> {
  const { project, zod, mode, isNamed } = observer;
  const { root, legacy } = project;
  const { extensions, ...source } = describeFolder(name, definition, project);
  const parse = (data: unknown, file?: string): ReturnType<typeof applySchema> => {
    // Astro 5 keeps an article's `slug` for itself.
    const { slug: _, ...rest } = Object(data);
    return applySchema(definition, legacy === 'compatible' || definition.type === 'data' ? data : rest, zod, file);
  };
  const collection: Collection = {
    name,
    sources: [source],
    entries: [],
    rejections: [],
    losses: [],
    validate: parse,
    generated: definition === GENERATED,
  };

  for (const entry of walk(path.join(root, source.folder))) {
    if (!extensions.includes(path.extname(entry)) || /(?:^|\/)[_.]/.test(entry)) continue;
    const file = `${source.folder}/${entry}`;
    const text = tryReading(path.join(root, file));
    const runsSchema = definition.schema && isNamed?.(file) !== false;
    // Few files set a slug, and looking for the word costs far less than parsing them all.
    const written = runsSchema || text?.includes('slug') ? readSource(root, file, text).data : {};
    const { data, language, issues = [] } = runsSchema ? await parse(written) : {};
    const stored = runsSchema && issues.length === 0 ? { data, language } : undefined;
    collection.entries.push({ id: source.idOf(entry, Object(written)), file, source: text, stored });
    // A build goes on to validate the entry by itself, with the real `image()` and `reference()`.
    if (issues.length > 0 && mode !== 'build') collection.rejections.push({ file, issues });
    if (legacy === 'emulated' && /[#?]/.test(entry)) collection.losses.push({ cause: 'unopened', file });
  }
  return collection;
}

function describeFolder(name: string, definition: Definition, project: Project): Source & { extensions: string[] } {
  const { srcDir, legacy } = project;
  const takesAnyKind = definition === GENERATED && legacy === 'original';
  const extensions = project.extensions.filter(
    (extension) => takesAnyKind || isArticle(extension) !== (definition.type === 'data'),
  );
  return {
    folder: path.posix.join(srcDir, 'content', name),
    patterns: [`**/*.{${extensions.map((extension) => extension.slice(1)).join(',')}}`],
    extensions,
    idOf(entry, data) {
      if (legacy === 'compatible') return String(data.slug || entry);
      return isArticle(entry) ? makeDefaultId(entry, data) : removeExtension(entry);
    },
  };
}

const claimed = new WeakSet<Schema>();

/** Has Astro's parses with a schema claimed. Other collections' parses are claimed in their loaders' context. */
export function claimSchema(schema: NonNullable<Definition['schema']>): Definition['schema'] {
  return typeof schema === 'function' ? (context) => claimInPlace(schema(context)) : claimInPlace(schema);
}

/** It has to stay the same object, since zod 4 keeps descriptions and makes JSON schemas by a schema's identity. */
function claimInPlace(schema: Schema): Schema {
  if (claimed.has(schema)) return schema;
  claimed.add(schema);
  const parse = schema.safeParseAsync.bind(schema);
  // Astro always passes its error map. A page that reuses the schema passes none, and keeps its refinement.
  const value: Schema['safeParseAsync'] = (data, options) =>
    options ? claimParse(() => parse(data, options)) : parse(data);
  Reflect.defineProperty(schema, 'safeParseAsync', { value, configurable: true, writable: true });
  return schema;
}
