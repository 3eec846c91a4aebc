import type { SingleBar } from 'cli-progress';
import { lazy } from '../platform/lazy.ts';
import { type Progress, untracked } from '../platform/progress.ts';

const cliProgress = lazy<typeof import('cli-progress')>('cli-progress');

/** Work that ends sooner than this needs no bar. */
const QUIET_MS = 500;

/** Shows a bar on standard error, if that is a terminal and the work turns out to be long. */
export function startProgress(label: string, total: number): Progress {
  if (!process.stderr.isTTY) return untracked(label, total);
  const started = Date.now();
  let done = 0;
  let bar: SingleBar | undefined;
  return {
    tick(steps = 1) {
      done += steps;
      if (!bar && Date.now() - started > QUIET_MS) {
        const format = `${label} {bar} {value}/{total}`;
        // With `linewrap` the terminal's own setting is left alone, so an interrupt needs no cleaning up.
        bar = new (cliProgress().SingleBar)({ format, clearOnComplete: true, linewrap: true });
        bar.start(total, done);
      }
      bar?.update(done);
    },
    stop: () => bar?.stop(),
  };
}
