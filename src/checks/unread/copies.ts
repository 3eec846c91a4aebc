import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';

/** Maps each candidate that is an exact copy of a loaded file to that file. A BOM and line endings make no difference. */
export function findExactCopies(root: string, candidates: string[], loaded: string[]): Map<string, string> {
  const copies = new Map<string, string>();
  if (candidates.length === 0) return copies;
  const originals = new Map(loaded.map((file) => [digestFile(path.join(root, file)), file]));
  for (const file of candidates) {
    const digest = digestFile(path.join(root, file));
    const original = originals.get(digest);
    if (digest && original) copies.set(file, original);
  }
  return copies;
}

function digestFile(file: string): string | undefined {
  try {
    // One character a byte: nothing here needs the text decoded.
    const bytes = readFileSync(file, 'latin1')
      .replace(/^\xEF\xBB\xBF/, '')
      .replace(/\r\n?/g, '\n');
    return createHash('sha1').update(bytes, 'latin1').digest('base64');
  } catch {
    return undefined;
  }
}
