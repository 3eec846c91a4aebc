import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Folders, summarizeFolders } from '../checks/unread/index.ts';
import { describeSiteOrigin, tryReading } from '../core/content.ts';
import type { Inventory } from '../core/inventory.ts';
import type { Origin } from '../core/rule.ts';
import type { Site } from '../core/site.ts';
import { readCache, writeCache } from '../platform/cache.ts';
import { ASTRO_CONFIGS, CACHE_FOLDER, IMPORT_ENDINGS } from '../platform/file-names.ts';
import { relativePath } from '../platform/paths.ts';
import type { Options } from './options.ts';

const RECORD_FILE = `${CACHE_FOLDER}/layout.bin`;

const CONTENT_CONFIGS = ['mjs', 'js', 'mts', 'ts'].map((extension) => `content.config.${extension}`);
const LOCAL_IMPORT = /\b(?:from|import)\s*['"](\.[^'"]+)['"]/g;

/** What Astro last said of a project. It lets `hook` and `fix` answer without the seconds that Astro takes to start. */
export interface LayoutRecord {
  folders: Folders;
  /** What holds for every file of the site. */
  origin: Omit<Origin, 'file'>;
  /** The options given to the integration. */
  inline?: Options;
  /** The text of each config file that all this came from, and `undefined` for one that didn't exist. */
  configs: Record<string, string | undefined>;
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
  return {
    record,
    isCurrent: Object.entries(record.configs).every(([file, text]) => tryReading(path.join(root, file)) === text),
  };
}

/** Astro's config and the content config, with the project's own modules that they import. */
function readConfigs({ root, srcDir, configFile }: Site): LayoutRecord['configs'] {
  const files = new Set([...ASTRO_CONFIGS, ...CONTENT_CONFIGS.map((name) => path.posix.join(srcDir, name))]);
  if (configFile) files.add(configFile);
  const configs: LayoutRecord['configs'] = {};
  for (const file of files) {
    configs[file] = tryReading(path.join(root, file));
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
