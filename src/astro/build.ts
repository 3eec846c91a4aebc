import type { AstroIntegrationLogger } from 'astro';
import type { Gate } from '../gate/gate.ts';
import { recordImports } from '../gate/import-record.ts';
import { listPublished } from '../gate/published.ts';
import { findCopies, subjectsOf } from '../gate/repeats.ts';
import { untracked } from '../gate/report.ts';
import { failsOnLoad, reviewSite } from '../gate/review.ts';
import type { Site } from '../gate/site.ts';
import { surveySite } from '../gate/survey.ts';
import type { CheckThread } from '../gate/thread.ts';
import type { Attachment, Listener } from './attachment.ts';
import { astroError } from './error.ts';
import type { Project } from './project.ts';
import { deliver } from './verdict.ts';

/** Takes a build through the gate: once before Astro touches the last build's output, and once at the end. */
export class BuildWatch implements Listener {
  readonly mode = 'build';
  #gate: Gate;
  #thread: CheckThread;
  #logger: AstroIntegrationLogger;
  #site: Site | undefined;

  constructor(gate: Gate, project: Project, logger: AstroIntegrationLogger) {
    this.#gate = gate;
    this.#thread = gate.useThread(project);
    this.#logger = logger;
  }

  onRead(file: string, collection: string): void {
    this.#thread.check({ file, collection });
  }

  /**
   * The last loader must not be held up. Astro 5 starts to save its store half a second after the last change, and then
   * builds without waiting for that save, from old content or from none. Before any loader has run, there is no such risk.
   */
  async onLoaded(attachment: Attachment): Promise<void> {
    if (attachment.wrapsLoaders) return;
    const site = await this.#queueAll(attachment);
    if (!this.#thread.started) await this.#rejectIfFailing(site);
  }

  /** Rejects the build if what has loaded is enough to. If not, the report waits for the end, when imports are known. */
  async start(attachment: Attachment): Promise<void> {
    if (!attachment.complete) {
      throw astroError(
        `The gate could not attach to the collections in ${attachment.project.configFile}, so they were not checked.`,
        'Fix any error shown above, and make sure that the file exports `collections`.',
      );
    }
    const site = await this.#queueAll(attachment);
    // Walking the project now lets the thread go straight on to its search for copies.
    const subjects = this.#thread.started
      ? subjectsOf(this.#gate, site, surveySite(site, this.#gate.policies))
      : undefined;
    const settled = this.#thread.settle();
    if (subjects?.every(({ content }) => !content)) findCopies(this.#gate, site, subjects, untracked);
    await settled;
    await this.#rejectIfFailing(site);
  }

  /** Gives the whole verdict. `traced` are the content files in the build's module graphs. */
  async finish(attachment: Attachment, traced: string[]): Promise<void> {
    await this.#deliver(this.#site ?? (await attachment.site()), traced);
  }

  async #queueAll(attachment: Attachment): Promise<Site> {
    this.#site ??= await attachment.site();
    for (const each of listPublished(this.#site, [])) if (!each.content) this.#thread.check(each);
    return this.#site;
  }

  async #rejectIfFailing(site: Site): Promise<void> {
    if (failsOnLoad(this.#gate, site)) await this.#deliver(site);
  }

  async #deliver(site: Site, traced?: string[]): Promise<void> {
    const { report, survey } = await reviewSite(this.#gate, site, { traced }).finally(() => this.#thread.stop());
    if (traced) recordImports(site, survey.imported);
    deliver(report, this.#gate, site.root, this.#logger);
  }
}

/** `astro sync` has no hook after loading, but fails when a loader throws. */
export function syncListener(gate: Gate, logger: AstroIntegrationLogger): Listener {
  return {
    mode: 'build',
    async onLoaded(attachment) {
      const site = await attachment.site();
      deliver((await reviewSite(gate, site)).report, gate, site.root, logger);
    },
  };
}
