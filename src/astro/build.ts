import type { AstroIntegrationLogger } from 'astro';
import { recordImports } from '../checks/unread/index.ts';
import { isError } from '../core/finding.ts';
import type { Site } from '../core/site.ts';
import { checkSite } from '../pipeline/check-site.ts';
import type { Gate } from '../pipeline/gate.ts';
import { reportSite } from '../pipeline/report-site.ts';
import type { Attachment, Listener } from './attachment.ts';
import { astroError } from './error.ts';
import { deliver } from './log.ts';

/** Takes a build through the gate: once before Astro touches the last build's output, and once at the end. */
export class BuildWatch implements Listener {
  readonly mode = 'build';
  #gate: Gate;
  #logger: AstroIntegrationLogger;
  #site: Site | undefined;

  constructor(gate: Gate, logger: AstroIntegrationLogger) {
    this.#gate = gate;
    this.#logger = logger;
  }

  /**
   * The last loader must not be held up. Astro 5 starts to save its store half a second after the last change, and then
   * builds without waiting for that save, from old content or from none. Before any loader has run, there is no such risk.
   */
  async onLoaded(attachment: Attachment): Promise<void> {
    if (!attachment.wrapsLoaders) await this.start(attachment);
  }

  /** Rejects the build if what has loaded is enough to. If not, the report waits for the end, when imports are known. */
  async start(attachment: Attachment): Promise<void> {
    if (!attachment.complete) {
      throw astroError(
        `The gate could not attach to the collections in ${attachment.project.configFile}, so they were not checked.`,
        'Fix any error shown above, and make sure that the file exports `collections`.',
      );
    }
    this.#site ??= await attachment.site();
    const { findings } = reportSite(await checkSite(this.#gate, this.#site, { depth: 'entries' }), this.#gate.baseline);
    if (findings.some(isError)) await checkAndDeliver(this.#gate, this.#site, this.#logger);
  }

  /** Gives the whole report. `traced` are the content files in the build's module graphs. */
  async finish(attachment: Attachment, traced: string[]): Promise<void> {
    await checkAndDeliver(this.#gate, this.#site ?? (await attachment.site()), this.#logger, traced);
  }
}

/** `astro sync` has no hook after loading, but fails when a loader throws. */
export function syncListener(gate: Gate, logger: AstroIntegrationLogger): Listener {
  return { mode: 'build', onLoaded: async (attachment) => checkAndDeliver(gate, await attachment.site(), logger) };
}

async function checkAndDeliver(
  gate: Gate,
  site: Site,
  logger: AstroIntegrationLogger,
  traced?: string[],
): Promise<void> {
  const result = await checkSite(gate, site, { traced });
  if (traced) recordImports(site, result.context.getInventory().imported);
  deliver(reportSite(result, gate.baseline), gate, site.root, logger);
}
