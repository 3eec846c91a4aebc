import type { Definition, Schema } from './definition.ts';
import { shared } from './shared.ts';

/**
 * Runs a parse whose entry the integration checks whole, so that a `japanese()` in its schema leaves the reporting to it.
 * A counter does what AsyncLocalStorage would, without slowing every promise of the build on Node 20.
 */
export async function claiming<Result>(parse: () => Promise<Result>): Promise<Result> {
  shared.claims++;
  try {
    return await parse();
  } finally {
    shared.claims--;
  }
}

/** The same schema, with Astro's use of it claimed. This reaches legacy collections, whose loaders we never see. */
export function claimSchema(schema: NonNullable<Definition['schema']>): Definition['schema'] {
  return typeof schema === 'function' ? (context) => claimed(schema(context)) : claimed(schema);
}

function claimed(schema: Schema): Schema {
  const value: Schema['safeParseAsync'] = (...args) => claiming(() => schema.safeParseAsync(...args));
  return Object.create(schema, { safeParseAsync: { value } });
}
