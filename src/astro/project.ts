import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';
import type { I18n, Site } from '../core/site.ts';
import { findRoot } from '../pipeline/config.ts';
import { relativePath } from '../platform/paths.ts';

const MARKDOWN = ['.md', '.markdown', '.mdown', '.mkdn', '.mkd', '.mdwn'];
const DATA = ['.json', '.yaml', '.yml', '.toml'];
const HANDLERS: Record<string, string> = { '@astrojs/mdx': '.mdx', '@astrojs/markdoc': '.mdoc' };

/** What Astro's config says of a project, before any content has loaded. */
export interface Project extends Omit<Site, 'collections'> {
  /** Astro's own root, which its `root` option can put below the project's. */
  astroRoot: string;
  /** How collections without a loader are read: as Astro 5 reads them, as 6 and 7 can be told to, or not at all. */
  legacy?: 'slugs' | 'paths';
}

/** Reads a project from Astro's final config. */
export function readProject(config: AstroConfig): Project {
  const astroRoot = path.resolve(fileURLToPath(config.root));
  const root = findRoot(astroRoot);
  const relative = (url: URL): string => relativePath(root, fileURLToPath(url));
  const flags: { collections?: boolean; collectionsBackwardsCompat?: boolean } = config.legacy;
  const legacy = 'collections' in flags ? 'slugs' : flags.collectionsBackwardsCompat ? 'paths' : undefined;

  const stems = [...(flags.collections ? [] : ['content.config']), ...(legacy ? ['content/config'] : [])];
  const configUrl = stems
    .flatMap((stem) => ['mjs', 'js', 'mts', 'ts'].map((extension) => new URL(`${stem}.${extension}`, config.srcDir)))
    .find((url) => existsSync(url));

  return {
    root,
    astroRoot,
    legacy,
    srcDir: relative(config.srcDir),
    excluded: [config.publicDir, config.outDir, config.cacheDir].map(relative),
    extensions: [...MARKDOWN, ...DATA, ...config.integrations.flatMap(({ name }) => HANDLERS[name] ?? [])],
    configFile: configUrl && relative(configUrl),
    i18n: config.i18n && readI18n(config.i18n),
    cacheDir: fileURLToPath(new URL('content-gate/', config.cacheDir)),
  };
}

/** Astro takes a locale as a tag or as an object, and the default one by its path or by any of its tags. */
function readI18n(i18n: NonNullable<AstroConfig['i18n']>): I18n {
  const locales = i18n.locales.map((locale) =>
    typeof locale === 'string' ? { path: locale, codes: [locale] } : locale,
  );
  const defaultLocale = locales.find((locale) => locale.path === i18n.defaultLocale)?.codes[0] ?? i18n.defaultLocale;
  return { defaultLocale, locales };
}
