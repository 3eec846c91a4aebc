import { createRequire } from 'node:module';

/**
 * Loads a dependency on first use. Importing the parsers takes several times as long as checking an article, and most
 * runs need few of them. `require` keeps the callers synchronous; it reads ES modules from Node 20.19 on.
 */
export function lazy<Module>(name: string): () => Module {
  let loaded: Module | undefined;
  return () => (loaded ??= createRequire(import.meta.url)(name) as Module);
}
