import { isUtf8, transcode } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { readDocument } from '../document/document.ts';
import { messageOf } from '../document/error.ts';
import { formatOf } from '../document/format.ts';
import { MAX_SOURCE_LENGTH } from '../document/limits.ts';
import type { Document } from '../document/types.ts';
import { checkDocument, type Outcome } from './entry.ts';
import type { Origin } from './examination.ts';
import type { Finding } from './finding.ts';
import { placesIn, WHOLE_FILE } from './place.ts';
import { applyLevels, type Policy } from './policy.ts';
import { noneSuppressed } from './report.ts';

/** A UTF-16 unit takes at most three bytes, so a larger file is past the limit without our decoding it. */
const MAX_BYTES = 3 * MAX_SOURCE_LENGTH;

/** A path, or 0 for standard input. */
export type Input = string | 0;

function parse(bytes: Buffer, file: string): Document {
  // On Node 20 `transcode` decodes Japanese several times as fast as `toString`, but it takes only valid UTF-8.
  const text = isUtf8(bytes) ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le') : bytes.toString();
  return readDocument(text, formatOf(file) ?? 'markdown');
}

/** A file's document. A file that can't be read is empty here, because `checkFile` is what reports it. */
export function readFile(path: string): Document {
  try {
    return parse(readFileSync(path), path);
  } catch {
    return readDocument('', 'markdown');
  }
}

/** Runs the language rules on a file. Whatever is wrong with the file becomes a finding. */
export function checkFile(input: Input, origin: Origin, policy: Policy): Outcome {
  let bytes: Buffer;
  try {
    bytes = readFileSync(input);
  } catch (error) {
    const message = `Cannot read this file: ${messageOf(error)}. Fix it, or ignore it.`;
    return refusal({ rule: 'unreadable-file', ...WHOLE_FILE, message }, origin, policy);
  }
  return checkBytes(bytes, origin, policy);
}

/** The same, for a file that has been read. */
export function checkBytes(bytes: Buffer, origin: Origin, policy: Policy): Outcome {
  if (bytes.length > MAX_BYTES) {
    const message = `This is longer than ${MAX_SOURCE_LENGTH} characters, so it was not read. Split it up.`;
    return refusal({ rule: 'unreadable-file', ...WHOLE_FILE, message }, origin, policy);
  }
  // UTF-16 that holds only ASCII is valid UTF-8, with a NUL in every other byte.
  if (isUtf8(bytes) && bytes[0] !== 0 && bytes[1] !== 0)
    return checkDocument(parse(bytes, origin.file), origin, policy);

  const garbled = new TextDecoder().decode(bytes);
  const start = garbled.search(/[\0\uFFFD]/);
  const message = 'This file is not valid UTF-8, so Astro would publish it garbled. Save it as UTF-8.';
  return refusal({ rule: 'broken-text', ...placesIn(garbled)({ start, end: start + 1 }), message }, origin, policy);
}

function refusal(finding: Omit<Finding, 'severity' | 'file'>, { file }: Origin, policy: Policy): Outcome {
  return { findings: applyLevels([{ severity: 'error', file, ...finding }], policy), suppressed: noneSuppressed() };
}

/** Whether a finding says that its file can't be read, decoded or parsed. */
export function isIllegible({ rule, script }: Finding): boolean {
  return rule === 'unreadable-file' || (rule === 'broken-text' && !script);
}
