import type { Loader } from 'astro/loaders';
import { isMissingImage } from '../checks/collections/index.ts';
import { findDeclaredLanguage } from '../checks/language/index.ts';
import type { SchemaIssue, Validation } from '../core/site.ts';
import { valueAt } from '../document/fields.ts';
import { errorMessage } from '../platform/errors.ts';
import { parseForGate } from './parse-for-gate.ts';

const NO_IMAGE = 'there is no such image';

/** What we use of a schema, which is the same in zod 3 and 4. */
export interface Schema {
  safeParseAsync(
    data: unknown,
    options?: unknown,
  ): Promise<{ data?: unknown; error?: { issues: { path: PropertyKey[]; message: string }[] } }>;
}

/** The site's own zod. */
export interface ZodNamespace {
  string(): { refine(check: (value: string) => boolean, message: string): unknown; optional(): unknown };
  object(shape: object): { passthrough(): { parse(data: unknown): Record<string, unknown> } };
}

/** What `defineCollection` returns. */
export interface Definition {
  type?: string;
  schema?: Schema | ((context: { image(): unknown }) => Schema);
  loader?: Loader | (() => unknown);
  /** Astro 5's mark on a legacy collection of articles. */
  _legacy?: true;
}

/**
 * Parses data with a collection's schema, and says what is wrong field by field, which Astro's own error doesn't.
 * Given the absolute path of the data's file, `image()` has to find its image.
 */
export async function applySchema(
  { schema, loader, type, _legacy }: Definition,
  written: unknown,
  zod?: ZodNamespace,
  file?: string,
): Promise<Validation & { data?: unknown }> {
  // In a legacy collection, Astro 5 keeps an article's `slug` for itself.
  const { slug: _, ...rest } = Object(written);
  const data = _legacy || type === 'content' ? rest : written;
  const image = (): unknown => zod?.string().refine((address) => !file || !isMissingImage(address, file), NO_IMAGE);
  const ownSchema = typeof schema === 'function' ? schema({ image }) : schema;
  const loaderSchema = typeof loader === 'object' && typeof loader.schema === 'object' ? loader.schema : undefined;
  const chosen = ownSchema ?? (loaderSchema as Schema | undefined);
  if (!chosen) return { data, issues: [], language: findDeclaredLanguage(data) };
  try {
    const result = await parseForGate(() => chosen.safeParseAsync(data));
    const issues = (result.error?.issues ?? []).map(({ path, message }) => ({
      path: path.map((key) => (typeof key === 'number' ? key : String(key))),
      missing: path.length > 0 && valueAt(data, path) === undefined,
      isImage: message === NO_IMAGE,
      message,
    }));
    return { data: result.data, issues, language: findDeclaredLanguage(result.data) };
  } catch (error) {
    return { issues: [toIssue(error)] };
  }
}

/** Whatever was thrown at an entry, as an issue with the whole of it. */
export function toIssue(error: unknown): SchemaIssue {
  return { path: [], missing: false, message: flattenMessage(error) };
}

/** The message of one of Astro's errors, on one line and without its Markdown. */
export function flattenMessage(error: unknown): string {
  return errorMessage(error).replaceAll('**', '').replace(/\s+/g, ' ').trim();
}
