import type { Loader } from 'astro/loaders';
import { isMissingImage } from '../checks/collections/index.ts';
import type { SchemaIssue } from '../core/site.ts';
import { valueAt } from '../document/fields.ts';
import { errorMessage } from '../platform/errors.ts';
import { claiming } from './shared.ts';

/** What we use of a schema, which is the same in zod 3 and 4. */
export interface Schema {
  safeParseAsync(
    data: unknown,
    options?: unknown,
  ): Promise<{ error?: { issues: { path: PropertyKey[]; message: string }[] } }>;
}

/** The site's own zod. */
export interface ZodNamespace {
  string(): { refine(check: (value: string) => boolean, message: string): unknown };
}

/** What `defineCollection` returns. */
export interface Definition {
  type?: string;
  schema?: Schema | ((context: { image(): unknown }) => Schema);
  loader?: Loader | (() => unknown);
}

/** Tries data against a collection's schema, and says what is wrong field by field, which Astro's own error doesn't. */
export async function validate(
  { schema, loader }: Definition,
  data: unknown,
  zod?: ZodNamespace,
  file?: string,
): Promise<SchemaIssue[]> {
  const image = (): unknown =>
    zod?.string().refine((address) => !file || !isMissingImage(address, file), 'there is no such image');
  const own = typeof schema === 'function' ? schema({ image }) : schema;
  const loaders =
    typeof loader === 'object' && typeof loader.schema === 'object' ? (loader.schema as Schema) : undefined;
  try {
    const result = await claiming(async () => (own ?? loaders)?.safeParseAsync(data));
    return (result?.error?.issues ?? []).map(({ path, message }) => ({
      path: path.map((key) => (typeof key === 'number' ? key : String(key))),
      missing: path.length > 0 && valueAt(data, path) === undefined,
      message,
    }));
  } catch (error) {
    return [issueOf(error)];
  }
}

/** Whatever was thrown at an entry, as an issue with the whole of it. */
export function issueOf(error: unknown): SchemaIssue {
  return { path: [], missing: false, message: errorMessage(error).replaceAll('**', '').replace(/\s+/g, ' ').trim() };
}
