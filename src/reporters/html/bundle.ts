import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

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
    plugins,
    write: false,
    logLevel: 'warning',
  });
  return outputFiles.map(({ text }) => text).join('');
}
