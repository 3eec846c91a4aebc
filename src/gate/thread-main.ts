import path from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { checkFile } from './file.ts';
import { policiesOf } from './policy.ts';
import { compareCopies } from './repeats.ts';
import { untracked } from './report.ts';
import type { ThreadRequest, ThreadSetup } from './thread.ts';

const { root, locale, options }: ThreadSetup = workerData;
const policies = policiesOf(options);

parentPort?.on('message', (request: ThreadRequest) => {
  const answer =
    'check' in request
      ? request.check.map(({ file, collection }) =>
          checkFile(path.join(root, file), { file, locale }, policies(collection)),
        )
      : compareCopies(root, request.compare, untracked);
  parentPort?.postMessage(answer);
});
