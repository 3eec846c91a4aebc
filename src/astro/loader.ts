import type { Loader, LoaderContext } from 'astro/loaders';
import type { Collection, Rejection } from '../core/site.ts';
import { type Definition, issueOf, validate } from './definition.ts';
import { asLoader } from './function-loader.ts';
import { type Observer, recordLoad } from './recording.ts';

/** A loader that does what the collection's own does, and tells the observer what came of it. */
export function observeLoader(name: string, definition: Definition, observer: Observer): Definition['loader'] {
  const loader = typeof definition.loader === 'function' ? asLoader(definition.loader) : definition.loader;
  // Astro rejects anything else, with a better message than we could give.
  if (typeof loader?.load !== 'function') return loader;
  const validateData: Collection['validate'] = (data, file) => validate(definition, data, observer.zod, file);

  const load = async (context: LoaderContext): Promise<void> => {
    const recording = recordLoad(context, loader.name, observer, validateData);
    const failures: Rejection[] = [];
    const end = (): Promise<void> =>
      observer.onEnd(() => {
        const described = recording.describe();
        return { ...described, name, validate: validateData, rejections: [...described.rejections, ...failures] };
      });

    observer.onStart();
    try {
      await loader.load(recording.context);
    } catch (error) {
      // The dev server lives on, and the other collections still need their check.
      if (observer.mode === 'dev') await end();
      if (observer.mode !== 'inspect') throw error;
      // A command has other questions to answer, so for it a loader's failure is one more finding.
      failures.push({ file: observer.project.configFile ?? name, issues: [issueOf(error)] });
    }
    await end();
  };
  // The loader may be an instance of a class, with getters and private fields that need the original as `this`.
  return new Proxy<Loader>(loader, { get: (target, key) => (key === 'load' ? load : Reflect.get(target, key)) });
}
