import { fileURLToPath } from 'node:url';
import type { LoaderContext } from 'astro/loaders';
import type { Loss } from '../core/site.ts';
import { flattenMessage, toIssue } from './definition.ts';
import { watchErrors } from './error.ts';
import type { Recording } from './recording.ts';

/** What `file()` logs when it drops a record, and when its file can't be read or parsed. It goes on after either. */
const NO_ID = /^Item in .* is missing an id/s;
const UNPARSED = /^Error reading data from /;

/**
 * The context to give a loader that clears its store and then fills it from a list: `file()`, which gives the name of its
 * file, or a function.
 */
export function followList(fileName: string | undefined, context: LoaderContext, recording: Recording): LoaderContext {
  const { store, config, collection } = context;
  const file = fileName && recording.toFile(fileURLToPath(new URL(fileName, config.root)));
  if (file) recording.usesBuiltIn = true;
  /** How many records have been parsed or dropped, which is the index of the next. */
  let count = 0;
  let isRejected = false;

  return {
    ...context,
    logger: file ? watchFileErrors(file, context, recording, () => count++) : context.logger,
    store: {
      ...store,
      set: (entry) => !isRejected && recording.setListed(() => store.set(entry)),
      clear() {
        count = 0;
        if (file) recording.forget(file);
        store.clear();
      },
    },
    async parseData(entry) {
      count++;
      isRejected = false;
      try {
        return await context.parseData(entry);
      } catch (error) {
        isRejected = true;
        const issues = recording.findIssues(error) ?? [toIssue(error)];
        const inFile = issues.map((issue) => ({ ...issue, path: [entry.id, ...issue.path] }));
        recording.reject(file ?? `${collection}/${entry.id}`, file ? inFile : issues, error);
        return entry.data;
      }
    },
  };
}

function watchFileErrors(
  file: string,
  { logger }: LoaderContext,
  recording: Recording,
  takeIndex: () => number,
): LoaderContext['logger'] {
  let unparsed: Extract<Loss, { cause: 'unparsed' }> | undefined;
  const watched = watchErrors(logger, (message) => {
    if (NO_ID.test(message)) {
      recording.lose({ cause: 'no-id', file, index: takeIndex() });
      return;
    }
    // A file that is missing or empty has lost nothing, unless the entries that it once had are still published.
    const isStale = recording.store.values().some(({ filePath }) => filePath && recording.toFile(filePath) === file);
    const isUnparsed = UNPARSED.test(message);
    recording.forget(file);
    if (!isUnparsed && !isStale) return;
    const loss: Loss = { cause: 'unparsed', file, isStale, error: isUnparsed ? undefined : message };
    unparsed = isUnparsed ? loss : undefined;
    recording.lose(loss);
  });
  // The parser's own message follows, at a level that nobody sees.
  watched.debug = (message) => {
    if (unparsed) unparsed.error = flattenMessage(message);
    unparsed = undefined;
    logger.debug(message);
  };
  return watched;
}
