import type { AstroIntegration } from 'astro';
import type { Options } from '../gate/options.ts';

/** The name of the integration that users add. */
export const INTEGRATION = 'astro-content-gate';

/** The name of the integration that a command adds, to see what the loaders see. */
export const INSPECTOR = 'astro-content-gate:inspector';

/** The users' integration, which shows a command its inline options. */
export interface GateIntegration extends AstroIntegration {
  inlineOptions: Options | undefined;
}
