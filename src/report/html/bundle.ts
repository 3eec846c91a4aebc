import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/**
 * The screens take their wording from modules that also serve the terminal, and call nothing there that needs Node.
 * So Node's modules are empty here, and one of ours is left out whole unless something that it exports is used.
 */
const withoutNode: Plugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, (request) => ({ path: request.path, namespace: 'node' }));
    bundler.onLoad({ filter: /^/, namespace: 'node' }, () => ({ loader: 'empty', contents: '' }));
    bundler.onResolve({ filter: /^\.\.?\/.*\.ts$/ }, (request) => ({
      path: path.join(request.resolveDir, request.path),
      sideEffects: false,
    }));
  },
};

/**
 * A script or a style sheet, with all that it imports, as text. Only the build and `*.inline.ts` modules call this.
 * The build replaces such a module with the values that it exports, so the package doesn't depend on esbuild.
 */
export async function bundleForBrowser(entry: URL, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    plugins: [...plugins, withoutNode],
    write: false,
    logLevel: 'warning',
    logOverride: { 'import-is-undefined': 'silent' },
  });
  return outputFiles.map(({ text }) => text).join('');
}
