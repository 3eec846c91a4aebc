import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Collection, Rejection, Source } from '../core/site.ts';
import { readDocumentFile } from '../document/file.ts';
import { isArticle } from '../document/format.ts';
import { walk } from '../platform/walk.ts';
import { type Definition, validate, type ZodNamespace } from './definition.ts';
import { defaultId, withoutExtension } from './ids.ts';
import type { Project } from './project.ts';

/** The definition of a collection that Astro makes of a folder. */
const GENERATED: Definition = {};

/**
 * The collections that have no loader of their own. Astro gives them one after the config has run, out of our reach, so
 * this module follows Astro's rules for reading them. Until a config uses a loader, every folder in `content` is one.
 */
export function legacyDefinitions(
  project: Project,
  definitions: (readonly [string, Definition])[],
): Map<string, Definition> {
  if (!project.legacy) return new Map();
  const declared = definitions.filter(([, { loader }]) => !loader);
  const content = path.join(project.root, project.srcDir, 'content');
  const generates = declared.length === definitions.length && (project.legacy === 'slugs' || project.configFile);
  const folders = generates && existsSync(content) ? readdirSync(content, { withFileTypes: true }) : [];
  const generated = folders.filter((each) => each.isDirectory() && !/^[_.]/.test(each.name));
  return new Map([...generated.map(({ name }) => [name, GENERATED] as const), ...declared]);
}

/** Lists a legacy collection. A build needn't have it validated, because Astro goes on to do that. */
export async function describeLegacy(
  { root, srcDir, extensions, legacy }: Project,
  name: string,
  definition: Definition,
  { zod, validates }: { zod?: ZodNamespace; validates: boolean },
): Promise<Collection> {
  const holdsData = definition.type === 'data';
  const taken = extensions.filter((extension) => isArticle(`a${extension}`) !== holdsData);
  const folder = path.posix.join(srcDir, 'content', name);
  const source: Source = {
    folder,
    patterns: [`**/*.{${taken.map((extension) => extension.slice(1)).join(',')}}`],
    idOf(entry, data) {
      if (legacy === 'paths') return String(data.slug || entry);
      return holdsData ? withoutExtension(entry) : defaultId(entry, data);
    },
  };
  const validateEntry: Collection['validate'] = (data, file) => {
    // Astro 5 keeps `slug` for itself.
    const { slug: _, ...rest } = Object(data);
    return validate(definition, legacy === 'slugs' && !holdsData ? rest : data, zod, file);
  };

  const entries = walk(path.join(root, folder))
    .filter((entry) => taken.includes(path.extname(entry)) && !/(?:^|\/)[_.]/.test(entry))
    .map((entry) => ({ file: `${folder}/${entry}`, id: source.idOf(entry, slugIn(path.join(root, folder, entry))) }));
  const rejections: Rejection[] = [];
  for (const { file } of validates && definition.schema ? entries : []) {
    const issues = await validateEntry(readDocumentFile(path.join(root, file)).data);
    if (issues.length > 0) rejections.push({ file, issues });
  }
  return { name, sources: [source], entries, rejections, validate: validateEntry, generated: definition === GENERATED };
}

/** Few files set a slug, and looking for the word costs far less than parsing them all. */
function slugIn(file: string): { slug?: unknown } {
  try {
    return readFileSync(file).includes('slug') ? Object(readDocumentFile(file).data) : {};
  } catch {
    return {};
  }
}
