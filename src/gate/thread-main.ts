import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { Answers } from './cache.ts';
import type { Outcome } from './entry.ts';
import { checkBytes, checkFile } from './file.ts';
import type { Finding } from './finding.ts';
import { policiesOf } from './policy.ts';
import { compareCopies, type Subject } from './repeats.ts';
import { untracked } from './report.ts';
import type { Job, ThreadRequest, ThreadSetup } from './thread.ts';

const { root, cacheDir, locale, options }: ThreadSetup = workerData;
const policies = policiesOf(options);
const answers = new Answers(path.join(cacheDir, 'answers.json'));
const digestsOfFiles = new Map<string, string>();

/** Our own code is in every digest, and not our version: installs from git differ under one version. */
const circumstances = digestOf(JSON.stringify([locale, options, process.version]), ...ownCode());

function digestOf(...parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha1')).digest('base64');
}

function ownCode(): Buffer[] {
  const folder = path.dirname(fileURLToPath(import.meta.url));
  return readdirSync(folder).flatMap((name) => (/\.c?js$/.test(name) ? readFileSync(path.join(folder, name)) : []));
}

function bytesOf(file: string): Buffer | undefined {
  try {
    return readFileSync(path.join(root, file));
  } catch {
    return undefined;
  }
}

function check({ file, collection }: Job): Outcome {
  const [origin, policy] = [{ file, locale }, policies(collection)];
  const bytes = bytesOf(file);
  if (!bytes) return checkFile(path.join(root, file), origin, policy);
  const digest = digestOf(bytes);
  digestsOfFiles.set(file, digest);
  return answers.get(digestOf(circumstances, file, String(collection), digest), () =>
    checkBytes(bytes, origin, policy),
  );
}

function compare(subjects: Subject[]): Finding[] {
  const digests = subjects.map(({ file }) => digestsOfFiles.get(file) ?? digestOf(bytesOf(file) ?? ''));
  const digest = digestOf(circumstances, JSON.stringify([subjects, digests]));
  return answers.get(digest, () => compareCopies(root, subjects, untracked));
}

parentPort?.on('message', (request: ThreadRequest) => {
  if (request === 'save') answers.save();
  parentPort?.postMessage(
    request === 'save' ? undefined : 'check' in request ? request.check.map(check) : compare(request.compare),
  );
});
