import { shared } from './astro/shared.ts';
import { isError } from './core/finding.ts';
import { joinTexts, toEntryTexts } from './core/joined-document.ts';
import type { Settings } from './core/settings.ts';
import { makeDocument } from './document/blank.ts';
import { listStrings } from './document/data/strings.ts';
import { checkDocument } from './pipeline/check-document.ts';
import { findRoot, loadOptions, mergeOptions } from './pipeline/config.ts';
import { type Options, parseOptions } from './pipeline/options.ts';
import { resolveSettings } from './pipeline/settings.ts';
import { GateError } from './platform/errors.ts';
import { printable } from './reporters/text.ts';

// This module runs in users' servers, which need not be Node, so nothing that it imports may import a built-in module.

shared.hasRefinement = true;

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

  let resolved: ReturnType<typeof resolveOwnSettings> | undefined;
  return (value, context) => {
    // With the integration, a parse that isn't for the gate is a page or a loader reusing the schema, and has no body.
    if (body && !shared.inline) {
      context.addIssue({ code: 'custom', message: NEEDS_INTEGRATION, path: [] });
      return;
    }
    resolved ??= resolveOwnSettings(inline);
    const { settings, stricterRules } = resolved;
    // The integration checks this entry, body and all, and reports it once with its position.
    const isParsingForGate = shared.isParsingForGate?.();
    if (isParsingForGate && stricterRules.length === 0) return;

    const entryTexts = toEntryTexts(listStrings(value).leaves);
    const paths = new Map(entryTexts.map(({ field }) => [field?.join('.'), field]));
    const document = joinTexts(makeDocument({ data: value }), entryTexts);
    const { findings } = checkDocument(document, { file: '', detached: true }, settings);
    for (const { text, message, rule, field } of findings.filter(isError)) {
      if (isParsingForGate && !stricterRules.includes(rule)) continue;
      context.addIssue({
        code: 'custom',
        message: printable(`"${text}": ${message} (${rule})`),
        path: paths.get(field) ?? [],
      });
    }
  };
}

/** The project's options under the refinement's own, and the rules that only its own make errors. */
function resolveOwnSettings(own: Options): { settings: Settings; stricterRules: string[] } {
  const project = readProjectOptions();
  // Files and collections mean nothing to a schema.
  const resolve = (options: Options): Settings => resolveSettings({ ...options, ignore: [], collections: {} })();
  const { levels } = resolve(project);
  const stricter = Object.entries(own.rules ?? {}).filter(
    ([rule, level]) => level === 'error' && levels[rule] !== level,
  );
  return {
    settings: { ...resolve(mergeOptions(project, own)), languages: ['ja'] },
    stricterRules: stricter.map(([rule]) => rule),
  };
}

/** A server without a file system, such as a Cloudflare Worker, has no config file to read. */
function readProjectOptions(): Options {
  if (!globalThis.process?.getBuiltinModule?.('node:fs')) return {};
  return loadOptions(shared.inline?.root ?? findRoot(process.cwd()), shared.inline?.options);
}
