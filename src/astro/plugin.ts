import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { ViteUserConfig } from 'astro';
import { detectFormat } from '../document/format.ts';
import { relativePath } from '../platform/paths.ts';
import type { Project } from './project.ts';
import { SHARED_KEY } from './shared.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

const LOADERS = 'astro/loaders';
const WATCHED_LOADERS = '\0astro-content-gate:loaders';

/** A loader doesn't say where it reads, so `glob()` is made to tell the context that we give it. */
const WATCHED_LOADERS_CODE = `
import { glob as original } from '${LOADERS}';
export * from '${LOADERS}';
export function glob(options) {
  const loader = original(options);
  return { ...loader, load: (context) => (context.onGlob?.(options), loader.load(context)) };
}`;

/** A module that imports itself sees its own exports, however they were written. */
function attachingCode(id: string): string {
  return `
;import * as __contentGateConfig from ${JSON.stringify(id)};
import { z as __contentGateZod } from 'astro/zod';
await globalThis[Symbol.for('${SHARED_KEY}')]?.attachment?.attach(__contentGateConfig.collections ?? {}, __contentGateZod);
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
      resolveId: (id, importer) => (id === LOADERS && importer !== WATCHED_LOADERS ? WATCHED_LOADERS : undefined),
      load: (id) => (id === WATCHED_LOADERS ? WATCHED_LOADERS_CODE : undefined),
    },
    {
      name: 'astro-content-gate:attach',
      enforce: 'post',
      applyToEnvironment,
      transform: (code, id) => (isConfig(id, project()) ? { code: code + attachingCode(id), map: null } : undefined),
    },
  ];
}

function isConfig(id: string, { root, configFile }: Project): boolean {
  if (!configFile || path.basename(id) !== path.basename(configFile)) return false;
  return realpathSync(id) === realpathSync(path.join(root, configFile));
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
