import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';
import { tryReading } from '../core/content.ts';
import type { I18n, Site } from '../core/site.ts';
import type { Parser, Parsers } from '../document/types.ts';
import { findRoot } from '../pipeline/config.ts';
import { ASTRO_CONFIGS } from '../platform/file-names.ts';
import { relativePath } from '../platform/paths.ts';

const MARKDOWN = ['.md', '.markdown', '.mdown', '.mkdn', '.mkd', '.mdwn'];
const DATA = ['.json', '.yaml', '.yml', '.toml'];
const HANDLERS: Record<string, string> = { '@astrojs/mdx': '.mdx', '@astrojs/markdoc': '.mdoc' };
const PARSERS: Record<string, Parser> = { unified: 'remark', satteri: 'satteri' };
const OWN_MDX_PROCESSOR = /mdx\(\s*\{.*(?:processor|extendMarkdownConfig)/s;

/** What Astro's config says of a project, before any content has loaded. */
export interface Project extends Omit<Site, 'collections'> {
  /** Astro's own root, which its `root` option can put below the project's. */
  astroRoot: string;
  /**
   * How collections without a loader are read, if at all.
   * - `emulated`: as Astro 5 does by default.
   * - `original`: as Astro 4 did, which Astro 5 does under `legacy.collections`.
   * - `compatible`: as Astro 6 and 7 do under `legacy.collectionsBackwardsCompat`.
   */
  legacy?: 'emulated' | 'original' | 'compatible';
  /** Something besides Astro takes part in rendering Markdown, and so may add text to it, or fail. */
  hasMarkdownPlugins: boolean;
}

/** Reads a project from Astro's final config. */
export function readProject(config: AstroConfig): Project {
  const astroRoot = path.resolve(fileURLToPath(config.root));
  const root = findRoot(astroRoot);
  const relative = (url: URL): string => relativePath(root, fileURLToPath(url));
  const legacy = findLegacyMode(config.legacy);

  const stems = [...(legacy === 'original' ? [] : ['content.config']), ...(legacy ? ['content/config'] : [])];
  const configUrl = stems
    .flatMap((stem) => ['mjs', 'js', 'mts', 'ts'].map((extension) => new URL(`${stem}.${extension}`, config.srcDir)))
    .find((url) => existsSync(url));

  return {
    root,
    astroRoot,
    legacy,
    srcDir: relative(config.srcDir),
    publicDir: relative(config.publicDir),
    outDir: relative(config.outDir),
    excluded: [config.publicDir, config.outDir, config.cacheDir].map(relative),
    extensions: [...MARKDOWN, ...DATA, ...config.integrations.flatMap(({ name }) => HANDLERS[name] ?? [])],
    configFile: configUrl && relative(configUrl),
    i18n: readI18n(config),
    hasMarkdownPlugins: hasPlugins(config.markdown),
    isCjkFriendly: dependsOnCjkFriendly(root),
    parsers: findParsers(config.markdown, astroRoot),
    cacheDir: fileURLToPath(new URL('content-gate/', config.cacheDir)),
  };
}

function findLegacyMode(flags: { collections?: boolean; collectionsBackwardsCompat?: boolean }): Project['legacy'] {
  if ('collections' in flags) return flags.collections ? 'original' : 'emulated';
  return flags.collectionsBackwardsCompat ? 'compatible' : undefined;
}

type MarkdownConfig = object & { processor?: { name?: string; options?: object } };

/** MDX takes the processor of Markdown unless its own options say otherwise, which only the config's text can show. */
function findParsers({ processor }: MarkdownConfig, astroRoot: string): Parsers {
  const markdown = PARSERS[processor?.name ?? 'unified'];
  const hasOwn = ASTRO_CONFIGS.some((file) => OWN_MDX_PROCESSOR.test(tryReading(path.join(astroRoot, file)) ?? ''));
  return { markdown, mdx: processor && hasOwn ? undefined : markdown };
}

/** Plugins are listed as `remarkPlugins` and the like: in `markdown` itself, or in the options of its processor. */
function hasPlugins(markdown: MarkdownConfig): boolean {
  // Any other processor may add to a post by itself.
  if (!PARSERS[markdown.processor?.name ?? 'unified']) return true;
  return [markdown, markdown.processor?.options ?? {}]
    .flatMap(Object.entries)
    .some(([key, list]) => key.endsWith('Plugins') && list?.length > 0);
}

/** Such a plugin may be given to Markdown, to MDX or to both, and has no name in the config. Its package has one. */
function dependsOnCjkFriendly(root: string): boolean {
  return /cjk-friendly[\w-]*"\s*:/.test(tryReading(path.join(root, 'package.json')) ?? '');
}

/** Astro takes a locale as a tag or as an object, and the default one by its path or by any of its tags. */
function readI18n({ i18n, integrations }: AstroConfig): I18n | undefined {
  if (!i18n) return undefined;
  const locales = i18n.locales.map((locale) =>
    typeof locale === 'string' ? { path: locale, codes: [locale] } : locale,
  );
  // Starlight sets English where a site names no locale, which says nothing of the language that the site is in.
  const isOnlyEnglish = locales.length === 1 && locales[0]?.codes[0] === 'en';
  if (isOnlyEnglish && integrations.some(({ name }) => name === '@astrojs/starlight')) return undefined;
  const defaultLocale = locales.find((locale) => locale.path === i18n.defaultLocale)?.codes[0] ?? i18n.defaultLocale;
  const copiesPages = i18n.routing !== 'manual' && i18n.routing.fallbackType === 'rewrite';
  return { defaultLocale, locales, fallback: copiesPages ? i18n.fallback : undefined };
}
