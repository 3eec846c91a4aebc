import { statSync } from 'node:fs';
import type { LoaderContext } from 'astro/loaders';

type Watcher = NonNullable<LoaderContext['watcher']>;

/** What the loaders are doing, or last did, about a save of each file. */
export type Saves = Map<string, Promise<unknown>>;

/** Vite's watcher drops a file's changes for 50 ms after it has reported one. */
const RECHECK_MS = 75;

/** Whether Astro writes a file for itself. A second report of its `settings.json` would restart the server. */
export const isAstrosOwn = (file: string): boolean => file.split(/[\\/]/).includes('.astro');

/**
 * Reports a file again if Astro has missed its last state, as it does when a save first empties the file, or comes while
 * the loaders run. The watcher's `awaitWriteFinish` would mend only the first, and delay every hot reload.
 */
export function repeatMissedEvents(watcher: Watcher, isLoading: () => boolean): void {
  const timers = new Map<string, NodeJS.Timeout>();
  for (const event of ['add', 'change', 'unlink']) {
    // Ahead of the loaders, so that none has read an older version than the one noted here.
    watcher.prependListener(event, (file: string) => {
      if (isAstrosOwn(file)) return;
      const reported = event === 'unlink' ? undefined : readVersion(file);
      const wasHeard = !isLoading();
      const recheck = (): void => {
        if (isLoading()) return void timers.get(file)?.refresh();
        timers.delete(file);
        const current = readVersion(file);
        if (wasHeard && current === reported) return;
        const missed = current ? (reported ? 'change' : 'add') : 'unlink';
        watcher.emit(missed, file);
        watcher.emit('all', missed, file);
      };
      clearTimeout(timers.get(file));
      timers.set(file, setTimeout(recheck, RECHECK_MS).unref());
    });
  }
}

/** Something that differs after each save of a file. Absent if the file is gone. */
function readVersion(file: string): string | undefined {
  try {
    const { ino, size, mtimeMs } = statSync(file);
    return [ino, size, mtimeMs].join();
  } catch {
    return undefined;
  }
}

/** A context in which a loader finishes with one save of a file before it hears of the next, which could overtake it. */
export function withSavesInOrder(context: LoaderContext, saves: Saves): LoaderContext {
  const { watcher } = context;
  if (!watcher) return context;
  const on = (event: string, listener: (file: string) => unknown): Watcher =>
    watcher.on(event, async (file: string) => {
      const handled = Promise.allSettled([saves.get(file)]).then(() => listener(file));
      saves.set(file, handled);
      await handled;
    });
  return {
    ...context,
    watcher: new Proxy(watcher, { get: (_, key) => (key === 'on' ? on : Reflect.get(watcher, key)) }),
  };
}
