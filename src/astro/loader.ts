import type { Loader, LoaderContext } from 'astro/loaders';
import type { Collection, Rejection } from '../core/site.ts';
import { applySchema, type Definition, toIssue } from './definition.ts';
import { describeRecording } from './describe.ts';
import { followGlob } from './follow-glob.ts';
import { followList } from './follow-list.ts';
import { toObjectLoader } from './function-loader.ts';
import type { FollowedContext } from './plugin.ts';
import { type Observer, Recording } from './recording.ts';
import { type Saves, withSavesInOrder } from './watcher.ts';

/** Starlight's loaders only choose the options of a `glob()`, and leave its entries alone. */
const STARLIGHT_LOADER = /^starlight-(?:docs|i18n)-loader$/;

/** Who is told that a loader starts and ends. */
export interface LoadObserver extends Observer {
  saves: Saves;
  onStart(): void;
  /** `describe` gives the collection as it stands, now or after later changes. */
  onEnd(describe: () => Collection): Promise<void>;
}

/** A loader that does what the collection's own does, and tells the observer what came of it. */
export function observeLoader(name: string, definition: Definition, observer: LoadObserver): Definition['loader'] {
  const { mode, project, zod, saves } = observer;
  const loader = typeof definition.loader === 'function' ? toObjectLoader(definition.loader, zod) : definition.loader;
  // Astro rejects anything else, with a better message than we could give.
  if (typeof loader?.load !== 'function') return loader;
  const isWrapped = !('isBuiltIn' in loader.load) && !STARLIGHT_LOADER.test(loader.name);
  const validate: Collection['validate'] = (data, file) => applySchema(definition, data, zod, file);

  const load = async (original: LoaderContext): Promise<void> => {
    const recording = new Recording(original.store, observer);
    const context: FollowedContext = {
      ...recording.watchContext(original, validate),
      contentGate: {
        glob: (options, given) => followGlob(options, withSavesInOrder(given, saves), recording, isWrapped),
        list: (fileName, given) => followList(fileName, withSavesInOrder(given, saves), recording),
      },
    };
    const failures: Rejection[] = [];
    const describe = (): Collection => {
      const described = describeRecording(recording, !isWrapped && !project.hasMarkdownPlugins);
      return { ...described, name, validate, rejections: [...described.rejections, ...failures] };
    };
    const end = (): Promise<void> => {
      recording.isLoading = false;
      return observer.onEnd(describe);
    };

    observer.onStart();
    try {
      await loader.load(context);
    } catch (error) {
      // A command has other questions to answer, and the dev server other collections, so this is one more finding.
      // Newer versions of `file()` throw where older ones only log, and that finding has been made already.
      const isRecorded = [...recording.losses.values()].flat().some(({ cause }) => cause === 'unparsed');
      if (!isRecorded) failures.push({ file: project.configFile ?? name, issues: [toIssue(error)] });
      if (mode === 'dev') await end();
      if (mode !== 'inspect') throw error;
    }
    await end();
  };
  // The loader may be frozen, or an instance of a class whose getters need the original as `this`.
  return new Proxy<Loader>(Object.create(loader), {
    get: (_, key) => (key === 'load' ? load : Reflect.get(loader, key)),
  });
}
