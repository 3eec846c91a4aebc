import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { ViteUserConfig } from 'astro';
import type { LoaderContext } from 'astro/loaders';
import { detectFormat } from '../document/format.ts';
import { relativePath } from '../platform/paths.ts';
import type { GlobOptions } from './follow-glob.ts';
import type { Project } from './project.ts';
import { SHARED_KEY } from './shared.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** A loader's context, through which Astro's own loaders can ask for one that follows them more closely. */
export interface FollowedContext extends LoaderContext {
  contentGate?: {
    glob(options: GlobOptions, context: LoaderContext): LoaderContext;
    list(fileName: string | undefined, context: LoaderContext): LoaderContext;
  };
}

const LOADERS = 'astro/loaders';
const FOLLOWED_LOADERS = '\0astro-content-gate:loaders';

/** A loader doesn't say where it reads, so `glob()` and `file()` are made to, even from inside a custom loader. */
const FOLLOWED_LOADERS_CODE = `
import * as loaders from '${LOADERS}';
export * from '${LOADERS}';
const follow = (create, kind) => (input, ...rest) => {
  const loader = create(input, ...rest);
  const load = (context) => loader.load(context.contentGate?.[kind](input, context) ?? context);
  return { ...loader, load: Object.assign(load, { isBuiltIn: true }) };
};
export const glob = follow(loaders.glob, 'glob');
export const file = follow(loaders.file, 'list');`;

/** A module that imports itself sees its own exports, however they were written. */
function writeAttachingCode(id: string): string {
  return `
;import * as __contentGateConfig from ${JSON.stringify(id)};
import { z as __contentGateZod } from 'astro/zod';
import { glob as __contentGateGlob } from '${LOADERS}';
await globalThis[Symbol.for('${SHARED_KEY}')]?.attachment
  ?.attach(__contentGateConfig, { zod: __contentGateZod, glob: __contentGateGlob });
`;
}

/** Attaches the gate to the content config when Astro runs it to load content. A production bundle gets none of this. */
export function attachingPlugins(project: () => Project): Plugin[] {
  const applyToEnvironment = ({ config }: { config: { command: string } }): boolean => config.command === 'serve';
  return [
    {
      name: 'astro-content-gate:loaders',
      enforce: 'pre',
      applyToEnvironment,
      resolveId: (id, importer) => (id === LOADERS && importer !== FOLLOWED_LOADERS ? FOLLOWED_LOADERS : undefined),
      load: (id) => (id === FOLLOWED_LOADERS ? FOLLOWED_LOADERS_CODE : undefined),
    },
    {
      name: 'astro-content-gate:attach',
      enforce: 'post',
      applyToEnvironment,
      transform: (code, id) =>
        isConfig(id, project()) ? { code: code + writeAttachingCode(id), map: null } : undefined,
    },
  ];
}

function isConfig(id: string, { root, configFile }: Project): boolean {
  if (!configFile || path.basename(id) !== path.basename(configFile)) return false;
  // A virtual module may have the same name, and no file.
  return existsSync(id) && realpathSync(id) === realpathSync(path.join(root, configFile));
}

/** Collects the content files in a build's module graphs into `traced`. */
export function tracingPlugin(project: () => Project, traced: Set<string>): Plugin {
  return {
    name: 'astro-content-gate:imports',
    apply: 'build',
    buildEnd() {
      for (const id of this.getModuleIds()) {
        const [file = ''] = id.split('?', 1);
        if (!path.isAbsolute(file) || !detectFormat(file) || file.includes('/node_modules/')) continue;
        traced.add(relativePath(project().root, file));
      }
    },
  };
}
