import path from 'node:path';
import { isUnreadable } from '../checks/markdown/index.ts';
import { findBaseFolder } from '../checks/unread/index.ts';
import { isError } from '../core/finding.ts';
import type { Content, Site } from '../core/site.ts';
import type { CheckedContent, SiteResult } from '../pipeline/check-site.ts';
import { compareText, groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';
import type { BacklogItem } from './backlog.ts';

/** One file's health. Every count of files in an audit is made from these. */
export interface FileHealth {
  file: string;
  /** The folder that it counts in. */
  directory: string;
  read: boolean;
  /** Why it is not read. */
  reason?: string;
  /** The collection that reads it, or that it was probably meant for. */
  collection?: string;
  /** The English name of the language that it was checked in. */
  language?: string;
  /** Foreign or damaged text in it is an error. */
  contaminated: boolean;
  /** It can't be opened, decoded or parsed in full. */
  unreadable: boolean;
  /** It passes its collection's schema. Absent where there is no collection. */
  valid?: boolean;
  /** The month in which git saw it added, as `2026-05`. */
  added?: string;
}

/** One folder's health: how many of its files are in each state. */
export interface FolderHealth extends Pick<FileHealth, 'directory' | 'read' | 'collection'> {
  files: number;
  contaminated: number;
  contaminatedShare: number;
  unreadable: number;
  valid?: number;
  validShare?: number;
}

/** The health of each file that was checked, read or not. */
export function assessFiles({ context, checked }: SiteResult, backlog: BacklogItem[]): FileHealth[] {
  const { site } = context;
  const unreadFiles = new Map(context.getInventory().unreadFiles.map((each) => [each.file, each]));
  const rejected = new Set([
    ...site.collections.flatMap(({ rejections }) => rejections.map(({ file }) => file)),
    ...backlog.filter(({ meetsSchema }) => !meetsSchema).map(({ file }) => file),
  ]);
  return [...groupBy(checked, ({ content }) => content.file)].map(([file, entries]) => {
    const { content, result } = entries[0] as CheckedContent;
    const findings = entries.flatMap((entry) => entry.result.findings);
    const unread = unreadFiles.get(file);
    const unreadable = findings.some(isUnreadable);
    return {
      file,
      directory: unread?.directory ?? findDirectory(content, site),
      read: !unread,
      reason: unread?.reason,
      collection: content.collection,
      language: result.language,
      contaminated: findings.some((finding) => isError(finding) && finding.script !== undefined),
      unreadable,
      valid: content.collection === undefined ? undefined : !unreadable && !rejected.has(file),
    };
  });
}

/** The folder that stands for something published: its loader's base, the pages, or else its own. */
function findDirectory({ file, collection }: Content, { collections, srcDir }: Site): string {
  const bases = collections.find(({ name }) => name === collection)?.bases.map(findBaseFolder) ?? [];
  return (
    [...bases, path.posix.join(srcDir, 'pages')].find((base) => base && isInside(base, file)) ??
    path.posix.dirname(file)
  );
}

/** Adds files up by folder: the read ones first, then the fullest. */
export function sumByFolder(files: FileHealth[]): FolderHealth[] {
  return [...groupBy(files, ({ read, directory }) => `${read} ${directory}`).values()]
    .map((group): FolderHealth => {
      const { directory, read } = group[0] as FileHealth;
      const collection = group.find((file) => file.collection)?.collection;
      const count = (state: keyof FileHealth): number => group.filter((file) => file[state]).length;
      return {
        directory,
        read,
        files: group.length,
        contaminated: count('contaminated'),
        contaminatedShare: count('contaminated') / group.length,
        unreadable: count('unreadable'),
        ...(collection && { collection, valid: count('valid'), validShare: count('valid') / group.length }),
      };
    })
    .sort((a, b) => Number(b.read) - Number(a.read) || b.files - a.files || compareText(a.directory, b.directory));
}
