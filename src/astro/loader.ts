import type { Loader, LoaderContext } from 'astro/loaders';
import type { Collection, Entry, Rejection } from '../gate/site.ts';
import { type Definition, issueOf, validate, type ZodNamespace } from './definition.ts';
import type { Project } from './project.ts';
import { recordLoad } from './recording.ts';

/** What a wrapped loader reports to. */
export interface Observer {
  mode: 'build' | 'dev' | 'inspect';
  project: Project;
  zod?: ZodNamespace;
  onStart(): void;
  onRead(file: string): void;
  onChange(): void;
  /** `describe` gives the collection as it stands, now or after later changes. */
  onEnd(describe: () => Collection): Promise<void>;
}

/** A loader that does what the collection's own does, and tells the observer what came of it. */
export function observeLoader(name: string, definition: Definition, observer: Observer): Definition['loader'] {
  const { loader } = definition;
  const validateData: Collection['validate'] = (data) => validate(definition, data, observer.zod);

  /** A command has other questions to answer, so for it a loader's failure is one more finding. */
  async function observe(
    load: () => Promise<void>,
    describe: () => Omit<Collection, 'name' | 'validate'>,
  ): Promise<void> {
    const failures: Rejection[] = [];
    const end = (): Promise<void> =>
      observer.onEnd(() => {
        const described = describe();
        return { ...described, name, validate: validateData, rejections: [...described.rejections, ...failures] };
      });

    observer.onStart();
    try {
      await load();
    } catch (error) {
      // The dev server lives on, and the other collections still need their check.
      if (observer.mode === 'dev') await end();
      if (observer.mode !== 'inspect') throw error;
      failures.push({ file: observer.project.configFile ?? name, issues: [issueOf(error)] });
    }
    await end();
  }

  if (typeof loader === 'function') {
    return async () => {
      let returned: unknown = [];
      let entries: Entry[] = [];
      const rejections: Rejection[] = [];
      const load = async (): Promise<void> => {
        returned = await loader();
        entries = entriesOf(returned);
        for (const { id, content } of observer.mode === 'inspect' ? entries : []) {
          const issues = await validateData(content?.data);
          if (issues.length > 0) rejections.push({ file: `${name}/${id}`, issues });
        }
      };
      await observe(load, () => ({ sources: [], entries, rejections }));
      return observer.mode === 'inspect' ? [] : returned;
    };
  }

  // Astro rejects anything else, with a better message than we could give.
  if (typeof loader?.load !== 'function') return loader;
  const load = (context: LoaderContext): Promise<void> => {
    const recording = recordLoad(context, loader.name, observer, validateData);
    return observe(async () => loader.load(recording.context), recording.describe);
  };
  // The loader may be an instance of a class, with getters and private fields that need the original as `this`.
  return new Proxy<Loader>(loader, { get: (target, key) => (key === 'load' ? load : Reflect.get(target, key)) });
}

/** A function loader returns a list of entries with ids, or an object of them by id. */
function entriesOf(returned: unknown): Entry[] {
  const pairs = Array.isArray(returned) ? returned.map((data) => [data?.id, data]) : Object.entries(Object(returned));
  return pairs.map(([id, data]) => ({ id: String(id), content: { data, body: '', format: 'markdown' } }));
}
