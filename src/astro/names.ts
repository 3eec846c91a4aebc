import type { Options } from '../pipeline/options.ts';

/** The name of the integration that users add. */
export const INTEGRATION = 'astro-content-gate';

/** The name of the integration that a command adds, to see what the loaders see. */
export const INSPECTOR = 'astro-content-gate:inspector';

declare global {
  namespace Astro {
    interface IntegrationHooks {
      /** Shows a command the inline options. Astro drops whatever else an integration carries. */
      'content-gate:options'?: () => Options | undefined;
    }
  }
}
