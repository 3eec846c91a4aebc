import type { Loader } from 'astro/loaders';
import type { ZodNamespace } from './definition.ts';
import { astroError } from './error.ts';
import type { FollowedContext } from './plugin.ts';

type Data = Record<string, unknown>;

/**
 * A function loader as an object that does what Astro does with one. Astro parses and stores a function's entries out of
 * our sight, and what has to be checked is what the schema keeps.
 */
export function toObjectLoader(handler: () => unknown, zod?: ZodNamespace): Loader {
  return {
    // Astro 7 gives function loaders this name in the metadata of collections.
    name: 'inline',
    async load(context: FollowedContext) {
      const records = listRecords(await handler(), context.collection, zod);
      const { store, parseData } = context.contentGate?.list(undefined, context) ?? context;
      store.clear();
      for (const [id, data] of records) store.set({ id, data: await parseData({ id, data }) });
    },
  };
}

function listRecords(returned: unknown, collection: string, zod?: ZodNamespace): [string, Data][] {
  const records = Array.isArray(returned) ? returned.map((data) => [data?.id, data]) : Object.entries(Object(returned));
  const isValid = ([id, data]: unknown[]): boolean =>
    typeof id === 'string' && id !== '' && Object(data) === data && (Object(data).id ?? id) === id;
  if (Object(returned) !== returned || !records.every(isValid)) {
    throw astroError(
      `The loader of the collection "${collection}" returned an entry without a valid id.`,
      'Return a list of objects that each have a string `id`, or an object whose keys are the ids.',
    );
  }
  // Astro stores the plain copy that its zod makes. An instance of a class could not be saved.
  const record = zod?.object({ id: zod.string().optional() }).passthrough();
  return records.map(([id, data]) => [id, record?.parse(data) ?? data]);
}
