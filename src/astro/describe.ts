import { existsSync } from 'node:fs';
import path from 'node:path';
import { findDeclaredLanguage } from '../checks/language/index.ts';
import { tryReading } from '../core/content.ts';
import type { Collection, Entry, LoaderBase, Loss, StoredEntry } from '../core/site.ts';
import { detectFormat, isArticle } from '../document/format.ts';
import { groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';
import { makeDefaultId } from './follow-glob.ts';
import type { GlobbedFile, Recording } from './recording.ts';
import type { DataEntry } from './scratch-store.ts';

/**
 * Compares what a loader read with what its store holds now. `rendersBodiesOnly` says that each entry's HTML is what
 * Astro made of its body, with no plugin's or loader's help.
 */
export function describeRecording(
  recording: Recording,
  rendersBodiesOnly: boolean,
): Omit<Collection, 'name' | 'validate'> {
  const { observer, store, overwritten, globbedFiles, rejections, touchedIds } = recording;
  const exists = (file: string): boolean => existsSync(path.join(observer.project.root, file));
  // In dev, files are deleted after they were read.
  for (const file of observer.mode === 'dev' ? globbedFiles.keys() : []) {
    if (!exists(file)) recording.forget(file);
  }
  const findFile = ({ filePath }: DataEntry): string | undefined => filePath && recording.toFile(filePath);
  const toStored = ({ id, data, body, rendered }: DataEntry): StoredEntry => ({
    data,
    body,
    html: rendered?.html,
    isHtmlFromBody: rendersBodiesOnly,
    language: findDeclaredLanguage(data) ?? recording.declaredLanguages.get(id),
  });

  const entries: Entry[] = [];
  const losses = [...recording.losses.values()].flat();
  const rest = new Set([...store.values(), ...overwritten]);
  const byFile = groupBy(rest, findFile);

  /** Astro 5 and 6 keep a renamed file's old path, so there an entry is found by its id. */
  function findByOldPath({ id }: GlobbedFile): DataEntry[] {
    const entry = id === undefined ? undefined : store.get(String(id));
    return entry && rest.has(entry) && !globbedFiles.has(findFile(entry) ?? '') ? [entry] : [];
  }

  for (const [file, globbed] of globbedFiles) {
    const own = byFile.get(file) ?? findByOldPath(globbed);
    for (const entry of own) rest.delete(entry);
    const { isOnDisk } = globbed;
    const source = detectFormat(file) && globbed.source;
    // What the store holds for a file that is now invalid is its last valid version.
    const current = rejections.has(file) || (globbed.source === undefined && !isOnDisk) ? [] : own;
    for (const entry of current) entries.push({ id: entry.id, file, source, isOnDisk, stored: toStored(entry) });
    if (current.length === 0) entries.push({ id: String(globbed.id ?? file), file, source });
    losses.push(...findLosses(file, globbed, own));
  }

  const others = groupBy(rest, findFile);
  // A custom loader may invent its paths, so they count only if it has just stored a file that is there.
  const keepsRealPaths =
    recording.usesBuiltIn ||
    [...others].some(([file, group]) => file && group.some(({ id }) => touchedIds.has(id)) && exists(file));
  for (const [file, group] of others) {
    const source = file && readNamedFile(path.join(observer.project.root, file), group);
    for (const entry of group) entries.push({ id: entry.id, file, source, stored: toStored(entry) });
    const isLeftOver = file && keepsRealPaths && !group.some(({ id }) => touchedIds.has(id));
    if (isLeftOver && !exists(file) && !recording.losses.has(file)) losses.push({ cause: 'deleted', file });
  }

  // A data file that Astro couldn't take is checked as it is written.
  const unparsed = losses.filter(({ cause }) => cause === 'unparsed').map(({ file }) => file);
  for (const file of new Set([...rejections.keys(), ...unparsed])) {
    if (!globbedFiles.has(file) && detectFormat(file) && exists(file)) entries.push({ id: file, file });
  }

  const files = [...others.keys()].filter((file) => file !== undefined);
  return {
    bases: recording.usesBuiltIn ? [...recording.bases.values()] : guessBases(files),
    entries,
    losses,
    rejections: [...rejections].map(([file, issues]) => ({ file, issues })),
  };
}

/** A loader around `glob()` may drop an entry on purpose, or render it by itself, so only `glob()`'s own doing counts. */
function findLosses(file: string, { id, renderError, isRemoved }: GlobbedFile, stored: DataEntry[]): Loss[] {
  if (renderError !== undefined && !stored.some(({ rendered }) => rendered)) {
    return [{ cause: 'unrendered', file, error: renderError }];
  }
  if (!isRemoved || stored.length > 0) return [];
  return [typeof id === 'string' ? { cause: 'other-glob', file } : { cause: 'numeric-id', file, id: String(id) }];
}

/** The text of the file that some entries name, if it can be checked together with them. */
function readNamedFile(file: string, entries: DataEntry[]): string | undefined {
  // A data file is one document, and a document has one body.
  const hasBodies = entries.length > 1 && entries.some(({ body, rendered }) => body || rendered);
  return detectFormat(file) && (isArticle(file) || !hasBodies) ? tryReading(file) : undefined;
}

/** Where a custom loader reads: the deepest folder that holds all its files, if it has several. */
function guessBases(files: string[]): LoaderBase[] {
  if (files.length < 2) return [];
  let folder = path.posix.dirname(files[0] ?? '');
  while (folder !== '.' && !files.every((file) => isInside(folder, file))) folder = path.posix.dirname(folder);
  return folder === '.' ? [] : [{ folder, patterns: [], idOf: makeDefaultId }];
}
