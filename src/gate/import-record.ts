import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../document/write.ts';
import type { Site } from './site.ts';

const RECORD = 'imports.json';

/** Notes the files that a build imported, for the runs that have no module graph. A cache that can't be written is no fault. */
export function recordImports({ cacheDir }: Site, files: string[]): void {
  try {
    mkdirSync(cacheDir, { recursive: true });
    writeWhole(path.join(cacheDir, RECORD), JSON.stringify(files));
  } catch {
    // Those runs then go by the source files alone.
  }
}

/** The files that the last whole build imported and that still exist. */
export function recordedImports({ root, cacheDir }: Site): string[] {
  try {
    const files: string[] = JSON.parse(readFileSync(path.join(cacheDir, RECORD), 'utf8'));
    return files.filter((file) => existsSync(path.join(root, file)));
  } catch {
    return [];
  }
}
