import type { AstroIntegrationLogger, HookParameters } from 'astro';
import { GateError, messageOf } from '../document/error.ts';
import { formatOf } from '../document/format.ts';
import { relativePath } from '../document/paths.ts';
import { BASELINE_FILE } from '../gate/baseline.ts';
import { CONFIG_FILE } from '../gate/config.ts';
import type { Finding } from '../gate/finding.ts';
import { Gate } from '../gate/gate.ts';
import { emptyReport, type Report } from '../gate/report.ts';
import { reviewSite } from '../gate/review.ts';
import type { Survey } from '../gate/survey.ts';
import { printable } from '../report/text.ts';
import type { Attachment, Listener } from './attachment.ts';
import { REQUEST_EVENT, STATE_EVENT, type ToolbarState } from './toolbar/protocol.ts';
import { toolbarState } from './toolbar/state.ts';
import { logNews, logReport } from './verdict.ts';

type Setup = HookParameters<'astro:server:setup'>;

/** One save reaches us as several events, from the watcher and from the loader. */
const SETTLE_MS = 100;

/** Keeps a dev server's verdict current. It logs and never throws: a throw can leave a collection empty until a restart. */
export class DevWatch implements Listener {
  readonly mode = 'dev';
  #gate: Gate | undefined;
  #inline: unknown;
  #attachment: () => Attachment;
  #logger: AstroIntegrationLogger;
  #toolbar: Setup['toolbar'] | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** The files saved since the last review, and before the last review that any save led to. */
  #saved = new Set<string>();
  #lastSaved = new Set<string>();
  #survey: Survey | undefined;
  #last: Report | undefined;
  #state: ToolbarState | undefined;

  constructor(gate: Gate, inline: unknown, attachment: () => Attachment, logger: AstroIntegrationLogger) {
    this.#gate = gate;
    this.#inline = inline;
    this.#attachment = attachment;
    this.#logger = logger;
  }

  /** Starts following saves and answering the toolbar. */
  serve(watcher: Setup['server']['watcher'], toolbar: Setup['toolbar']): void {
    this.#toolbar = toolbar;
    toolbar.on(REQUEST_EVENT, () => this.#send());
    watcher.on('all', (event, target) => {
      const file = relativePath(this.#attachment().project.root, target);
      if (/(?:^|\/)\.astro\//.test(file)) return;
      // Saving an entry is what happens all day, and the one change that calls for no new walk of the project.
      if (event !== 'change' || !this.#survey?.read.has(file) || !/\.md$/.test(file)) this.#survey = undefined;
      if (!formatOf(file)) return;
      if (file === CONFIG_FILE || file === BASELINE_FILE) this.#gate = undefined;
      this.#gate?.forget(file);
      this.#saved.add(file);
      this.onChange();
    });
    this.onChange();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  async onLoaded(): Promise<void> {
    this.#survey = undefined;
    this.onChange();
  }

  /** A loader may take a new file in after the review that its arrival led to. */
  onRead(file: string): void {
    if (!this.#survey?.read.has(file)) this.#survey = undefined;
  }

  onChange(): void {
    this.stop();
    this.#timer = setTimeout(() => this.#review(), SETTLE_MS).unref();
  }

  async #review(): Promise<void> {
    const attachment = this.#attachment();
    if (!attachment.complete) return;
    const { root } = attachment.project;
    try {
      this.#gate ??= new Gate(root, this.#inline);
      const { report, survey } = await reviewSite(this.#gate, await attachment.site(), {
        quick: true,
        surveyed: this.#survey,
      });
      this.#survey = survey;
      if (this.#saved.size > 0) this.#lastSaved = this.#saved;
      this.#state = toolbarState(root, report, this.#lastSaved);
      this.#logNews(report);
    } catch (error) {
      const problem = error instanceof GateError ? `${error.message} ${error.hint}` : messageOf(error);
      this.#logger.error(printable(problem));
      this.#state = { ...toolbarState(root, this.#last ?? emptyReport(), this.#lastSaved), problem };
    }
    this.#send();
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
    if (news.length > 0 || report.findings.length < last.findings.length) logNews(news, report, this.#logger);
  }

  #send(): void {
    if (this.#state) this.#toolbar?.send(STATE_EVENT, this.#state);
  }
}
