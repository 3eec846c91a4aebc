import type { Loader } from 'astro/loaders';
import { astroError } from './error.ts';

/**
 * A function loader as an object that does what Astro does with one. Astro parses and stores a function's entries out of
 * our sight, and what has to be checked is what the schema keeps.
 */
export function asLoader(handler: () => unknown): Loader {
  return {
    name: 'function-loader',
    async load({ collection, store, parseData }) {
      const returned = await handler();
      const entries = Array.isArray(returned)
        ? returned.map((data) => [data?.id, data])
        : Object.entries(Object(returned));
      const isValid = ([id, data]: unknown[]): boolean =>
        typeof id === 'string' && id !== '' && Object(data) === data && (Object(data).id ?? id) === id;
      if (Object(returned) !== returned || !entries.every(isValid)) {
        throw astroError(
          `The loader of the collection "${collection}" returned an entry without a valid id.`,
          'Return a list of objects that each have a string `id`, or an object whose keys are the ids.',
        );
      }
      store.clear();
      for (const [id, data] of entries) store.set({ id, data: await parseData({ id, data }) });
    },
  };
}
