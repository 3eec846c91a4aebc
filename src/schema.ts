import { shared } from './astro/shared.ts';
import { isError } from './core/finding.ts';
import type { Settings } from './core/settings.ts';
import { makeDocument } from './document/blank.ts';
import { extractFields } from './document/fields.ts';
import type { Document } from './document/types.ts';
import { checkDocument } from './pipeline/check-document.ts';
import { findRoot, loadOptions, mergeOptions } from './pipeline/config.ts';
import { type Options, parseOptions } from './pipeline/options.ts';
import { resolveSettings } from './pipeline/settings.ts';
import { GateError } from './platform/errors.ts';
import { printable } from './reporters/text.ts';

/** The part of a refinement's context that zod 3 and zod 4 have in common. */
export interface RefinementContext {
  addIssue(issue: { code: 'custom'; message: string; path: (string | number)[] }): void;
}

/**
 * By default the refinement covers the whole entry, and takes its options from the integration. With `body: false` it
 * stands alone, and `allow` and `rules` are laid over the project's.
 */
export type JapaneseOptions = { body?: true } | ({ body: false } & Pick<Options, 'allow' | 'rules'>);

const NEEDS_INTEGRATION =
  "japanese() can't reach an entry's body on its own. Add the integration, contentGate() from 'astro-content-gate', to astro.config, or write japanese({ body: false }) to check the fields only, as a live collection must.";

/** A zod refinement that rejects Japanese with other languages mixed in: `z.object({ … }).superRefine(japanese())`. */
export function japanese(options: JapaneseOptions = {}): (value: unknown, context: RefinementContext) => void {
  const { body = true, ...rest } = options;
  const inline = parseOptions(rest, 'japanese()');
  const misplaced = Object.keys(inline).find((name) => body || (name !== 'allow' && name !== 'rules'));
  if (misplaced) {
    // A warm build parses no unchanged entry, so options in a schema would reach only some entries.
    throw new GateError(
      `japanese() can't take "${misplaced}". Give it to contentGate() instead.`,
      'Or put it in content-gate.config.json.',
    );
  }

  let settings: Settings | undefined;
  return (value, context) => {
    // The integration checks this entry, body and all, and reports it once with its position.
    if (shared.claims > 0) return;
    // With the integration, a parse that it hasn't claimed is a page reusing the schema, and has no body.
    if (body && !shared.inline) {
      context.addIssue({ code: 'custom', message: NEEDS_INTEGRATION, path: [] });
      return;
    }
    settings ??= resolveSettings(
      mergeOptions(loadOptions(shared.inline?.root ?? findRoot(process.cwd()), shared.inline?.options), inline),
    )();
    const document = documentOf(value);
    const paths = new Map(document.fields.map(({ path }) => [path.join('.'), path]));
    const { findings } = checkDocument(document, { file: '', detached: true }, settings);
    for (const { text, message, rule, field = '' } of findings.filter(isError)) {
      context.addIssue({
        code: 'custom',
        message: printable(`"${text}": ${message} (${rule})`),
        path: paths.get(field) ?? [],
      });
    }
  };
}

/** A value as a document that is all fields. */
function documentOf(data: unknown): Document {
  return makeDocument({ data, fields: extractFields(data) });
}
