import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Site } from '../../core/site.ts';
import { readCache, writeCache } from '../../platform/cache.ts';

const RECORD = 'imports.bin';

/** Notes the files that a build imported, for the runs that have no module graph. */
export function recordImports({ cacheDir }: Site, files: string[]): void {
  writeCache(path.join(cacheDir, RECORD), files);
}

/** The files that the last whole build imported and that still exist. */
export function recordedImports({ root, cacheDir }: Site): string[] {
  const files = readCache<string[]>(path.join(cacheDir, RECORD)) ?? [];
  return files.filter((file) => existsSync(path.join(root, file)));
}
