import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Folders, summarizeFolders } from '../checks/unread/index.ts';
import { describeSiteOrigin } from '../core/content.ts';
import type { Inventory } from '../core/inventory.ts';
import type { Origin } from '../core/rule.ts';
import type { Site } from '../core/site.ts';
import { ASTRO_CONFIGS } from '../platform/astro-configs.ts';
import { readCache, writeCache } from '../platform/cache.ts';
import { relativePath } from '../platform/paths.ts';
import type { Options } from './options.ts';

/** From the project root. Astro's own cache folder won't do, because only Astro knows where that is. */
const RECORD_FILE = 'node_modules/.cache/astro-content-gate/layout.bin';

const CONTENT_CONFIGS = ['mjs', 'js', 'mts', 'ts'].map((extension) => `content.config.${extension}`);
const LOCAL_IMPORT = /\b(?:from|import)\s*['"](\.[^'"]+)['"]/g;
const IMPORT_ENDINGS = ['', '.ts', '.js', '.mjs', '/index.ts', '/index.js'];

/** What Astro last said of a project. It lets `hook` and `fix` answer without the seconds that Astro takes to start. */
export interface LayoutRecord {
  folders: Folders;
  /** What holds for every file of the site. */
  origin: Omit<Origin, 'file'>;
  /** The options given to the integration. */
  inline?: Options;
  /** The text of each config file that all this came from, and `null` for one that didn't exist. */
  configs: Record<string, string | null>;
}

/** Records a site's layout. `init`, `check` and builds do. */
export function recordLayout(site: Site, inventory: Inventory, options?: Options): LayoutRecord {
  // `similar` may hold a function, which can't be saved, and no reader of the record compares articles.
  const inline = options && { ...options, similar: undefined };
  const record = {
    folders: summarizeFolders(inventory),
    origin: describeSiteOrigin(site),
    inline,
    configs: readConfigs(site),
  };
  writeCache(path.join(site.root, RECORD_FILE), record);
  return record;
}

/** The layout that was last recorded, if any. It is current as long as no config file has changed. */
export function readLayoutRecord(root: string): { record: LayoutRecord; isCurrent: boolean } | undefined {
  const record = readCache<LayoutRecord>(path.join(root, RECORD_FILE));
  if (!record) return undefined;
  return { record, isCurrent: Object.entries(record.configs).every(([file, text]) => readText(root, file) === text) };
}

/** Astro's config and the content config, with the project's own modules that they import. */
function readConfigs({ root, srcDir, configFile }: Site): LayoutRecord['configs'] {
  const files = new Set([...ASTRO_CONFIGS, ...CONTENT_CONFIGS.map((name) => path.posix.join(srcDir, name))]);
  if (configFile) files.add(configFile);
  const configs: LayoutRecord['configs'] = {};
  for (const file of files) {
    configs[file] = readText(root, file);
    for (const [, specifier = ''] of configs[file]?.matchAll(LOCAL_IMPORT) ?? []) {
      const stem = path.join(root, path.dirname(file), specifier);
      const imported = IMPORT_ENDINGS.map((ending) => stem + ending).find(isFile);
      if (imported) files.add(relativePath(root, imported));
    }
  }
  return configs;
}

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

function readText(root: string, file: string): string | null {
  return isFile(path.join(root, file)) ? readFileSync(path.join(root, file), 'utf8') : null;
}
