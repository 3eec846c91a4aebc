import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readDocumentFile } from '../../../src/document/file.ts';
import { fixDocument } from '../../../src/fix/fix-document.ts';
import { indexReferences } from '../../../src/fix/references.ts';
import { readWords } from '../../../src/fix/words.ts';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

/** Fixes a source as one `file` of a project that has some `others`. */
export function fix(source, words = {}, { options = {}, file = 'a.md', others = {} } = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'fix-'));
  const files = { [file]: source, ...others };
  try {
    for (const [name, text] of Object.entries({ ...files, '.words': JSON.stringify(words) })) {
      mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      writeFileSync(path.join(root, name), text);
    }
    return fixDocument(readDocumentFile(path.join(root, file)), {
      origin: { file },
      settings: resolveSettings(options)(),
      words: readWords(path.join(root, '.words')),
      findReferrer: indexReferences({ root, files: Object.keys(files), routes: [], fixed: new Set([file]) }),
    });
  } finally {
    rmSync(root, { recursive: true });
  }
}
