import { existsSync } from 'node:fs';
import path from 'node:path';
import type { SchemaIssue } from '../../core/site.ts';
import type { Document } from '../../document/types.ts';

/** Whether an address begins with `./` or `../` and leads nowhere from `file`, an absolute path. Any other may be an alias. */
export function isMissingImage(address: string, file: string): boolean {
  if (!/^\.\.?\//.test(address)) return false;
  const decoded = address.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  return ![address, decoded].some((each) => existsSync(path.resolve(path.dirname(file), each.replace(/[?#].*/, ''))));
}

/** The images in a body that a build would not find if the document were at `file`. */
export function findMissingImages(document: Document, file: string): SchemaIssue[] {
  if (!document.source.includes('![')) return [];
  return document.structure.images
    .filter(({ url }) => isMissingImage(url, file))
    .map(({ url }) => ({ path: [], missing: false, message: `there is no image at ${url}` }));
}
