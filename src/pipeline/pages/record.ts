import path from 'node:path';
import type { Finding } from '../../core/finding.ts';
import type { Site } from '../../core/site.ts';
import { readDocumentFile } from '../../document/file.ts';
import { readCache, writeCache } from '../../platform/cache.ts';
import { once } from '../../platform/lazy.ts';
import { isInside } from '../../platform/paths.ts';
import { splitByBaseline } from '../baseline.ts';
import { type Baseline, type BaselineRecord, makeKey } from '../baseline-file.ts';

const RECORD_FILE = 'pages';

/** What the last build found on its pages, for the commands that don't build. */
interface PageRecord {
  findings: Finding[];
  /** The keys of the records that its baseline held beyond those. */
  stale: string[];
}

/** Notes what a build found on its pages. */
export function recordPages({ cacheDir }: Site, findings: Finding[], baseline: Baseline = new Map()): void {
  const record: PageRecord = { findings, stale: splitByBaseline(baseline, findings).stale.map(makeKey) };
  writeCache(path.join(cacheDir, RECORD_FILE), record);
}

/** What the last build found on its pages, less what has since been taken out of its source. Absent if there was no build. */
export function recallPageFindings(site: Site): Finding[] | undefined {
  return readRecord(site)?.findings.filter((finding) => !isGone(site, finding));
}

/**
 * Returns a test of whether a baseline's record that matched no finding is stale, for a run that has no pages. A record
 * of a page finding is stale only if its source no longer has the word, or the last build looked for it in vain.
 */
export function makeStaleTest(site: Site): (record: BaselineRecord) => boolean {
  const getStale = once(() => new Set(readRecord(site)?.stale));
  return (record) => !record.page || getStale().has(makeKey(record)) || isGone(site, record);
}

function readRecord({ cacheDir }: Site): PageRecord | undefined {
  return readCache<PageRecord>(path.join(cacheDir, RECORD_FILE));
}

function isGone({ root, outDir }: Site, { file, text = '' }: { file: string; text?: string }): boolean {
  if (isInside(outDir, file)) return false;
  return !readDocumentFile(path.join(root, file)).source.normalize().includes(text.normalize());
}
