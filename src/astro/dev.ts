import { createRequire } from 'node:module';
import type { AstroIntegrationLogger, HookParameters } from 'astro';
import type { Finding } from '../core/finding.ts';
import type { Inventory } from '../core/inventory.ts';
import { emptyReport, type Report } from '../core/report.ts';
import { detectFormat } from '../document/format.ts';
import { BASELINE_FILE } from '../pipeline/baseline-file.ts';
import { checkSite } from '../pipeline/check-site.ts';
import { CONFIG_FILE } from '../pipeline/config.ts';
import { Gate } from '../pipeline/gate.ts';
import { reportSite } from '../pipeline/report-site.ts';
import { errorMessage, GateError } from '../platform/errors.ts';
import { relativePath } from '../platform/paths.ts';
import { printable } from '../reporters/text.ts';
import type { Attachment, Listener } from './attachment.ts';
import { logNews, logReport } from './log.ts';
import { CHECKED_EVENT, REQUEST_EVENT, STATE_EVENT, type ToolbarRequest } from './toolbar/protocol.ts';
import { type DevCheck, describeState } from './toolbar/state.ts';
import { isAstrosOwn, repeatMissedEvents } from './watcher.ts';

type Setup = HookParameters<'astro:server:setup'>;

/** One save reaches us as several events, from the watcher and from the loader. */
const SETTLE_MS = 100;

/** Code can import content, so a change in it can make a file read or unread. */
const CODE_FILE = /\.(?:astro|[cm]?[jt]sx?|vue|svelte)$/;

/** Keeps a dev server's report current. It logs and never throws: a throw can leave a collection empty until a restart. */
export class DevWatch implements Listener {
  readonly mode = 'dev';
  #gate: Gate | undefined;
  #inline: unknown;
  #attachment: () => Attachment;
  #logger: AstroIntegrationLogger;
  /** After a restart, Astro 5 also sets up a short-lived server of its own, which no browser is connected to. */
  #toolbars: Setup['toolbar'][] = [];
  #timer: NodeJS.Timeout | undefined;
  /** The files saved since the last check. */
  #saved = new Set<string>();
  #inventory: Inventory | undefined;
  #last: Report | undefined;
  #check: DevCheck | undefined;

  constructor(gate: Gate, inline: unknown, attachment: () => Attachment, logger: AstroIntegrationLogger) {
    this.#gate = gate;
    this.#inline = inline;
    this.#attachment = attachment;
    this.#logger = logger;
  }

  /** Starts following saves and answering the toolbar. */
  serve({ server, toolbar, refreshContent }: Setup, isRestart: boolean): void {
    this.#toolbars.push(toolbar);
    toolbar.on<ToolbarRequest>(REQUEST_EVENT, (request) => {
      if (this.#check) toolbar.send(STATE_EVENT, describeState(this.#check, request));
    });
    repeatMissedEvents(server.watcher, () => this.#attachment().isLoading);
    server.watcher.on('all', (event, target) => {
      const file = relativePath(this.#attachment().project.root, target);
      if (isAstrosOwn(file)) return;
      // Saving an entry is what happens all day, and the one change that calls for no new walk of the project.
      if (event !== 'change' || !this.#inventory?.read.has(file) || !/\.md$/.test(file)) this.#inventory = undefined;
      if (!detectFormat(file) && !CODE_FILE.test(file)) return;
      if (file === CONFIG_FILE || file === BASELINE_FILE) this.#gate = undefined;
      this.#saved.add(file);
      this.onChange();
    });
    // After a restart, Astro 6's loaders hear of no saves until they run again, and we would go on checking the old text.
    if (isRestart && createRequire(import.meta.url)('astro/package.json').version.startsWith('6.')) {
      refreshContent?.({}).catch((error) => this.#logger.error(printable(errorMessage(error))));
    }
    this.onChange();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  async onLoaded(): Promise<void> {
    this.#inventory = undefined;
    this.onChange();
  }

  /** A loader may take a new file in after the check that its arrival led to. */
  onRead(file: string): void {
    if (!this.#inventory?.read.has(file)) this.#inventory = undefined;
  }

  onChange(): void {
    this.stop();
    this.#timer = setTimeout(() => this.#runCheck(), SETTLE_MS).unref();
  }

  async #runCheck(): Promise<void> {
    const attachment = this.#attachment();
    if (!attachment.complete) return;
    const { root } = attachment.project;
    const timer = this.#timer;
    try {
      this.#gate ??= new Gate(root, this.#inline);
      const result = await checkSite(this.#gate, await attachment.site(), {
        depth: 'files',
        inventory: this.#inventory,
      });
      // Something has changed meanwhile, and the check that follows will have it.
      if (timer !== this.#timer) return;
      const report = reportSite(result, this.#gate.baseline);
      this.#inventory = result.context.getInventory();
      this.#logNews(report);
      this.#check = { root, report, checked: result.checked, unreadFiles: this.#inventory.unreadFiles };
    } catch (error) {
      const problem = error instanceof GateError ? `${error.message} ${error.hint}` : errorMessage(error);
      this.#logger.error(printable(problem));
      this.#check = { root, report: emptyReport(), checked: [], unreadFiles: [], ...this.#check, problem };
    }
    for (const toolbar of this.#toolbars) toolbar.send(CHECKED_EVENT, {});
  }

  /** After the first report, logs only what is new or in a file just saved, so that a dirty site doesn't flood the log. */
  #logNews(report: Report): void {
    const [last, saved] = [this.#last, this.#saved];
    this.#last = report;
    this.#saved = new Set();
    if (!last) {
      logReport(report, this.#logger);
      return;
    }
    const keyOf = ({ file, rule, line, column, severity }: Finding): string =>
      [file, rule, line, column, severity].join();
    const known = new Set(last.findings.map(keyOf));
    const news = report.findings.filter((finding) => saved.has(finding.file) || !known.has(keyOf(finding)));
    const isMended = report.findings.length < last.findings.length || this.#check?.problem;
    if (news.length > 0 || isMended) logNews(news, report, this.#logger);
  }
}
