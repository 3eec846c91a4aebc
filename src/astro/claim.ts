import type { Definition, Schema } from './definition.ts';
import { claiming } from './shared.ts';

/** The same schema, with Astro's use of it claimed. This reaches legacy collections, whose loaders we never see. */
export function claimSchema(schema: NonNullable<Definition['schema']>): Definition['schema'] {
  return typeof schema === 'function' ? (context) => claimed(schema(context)) : claimed(schema);
}

function claimed(schema: Schema): Schema {
  const value: Schema['safeParseAsync'] = (...args) => claiming(() => schema.safeParseAsync(...args));
  return Object.create(schema, { safeParseAsync: { value } });
}
