import { Worker } from 'node:worker_threads';
import type { Outcome } from './entry.ts';
import type { Finding } from './finding.ts';
import type { Options } from './options.ts';
import type { Subject } from './repeats.ts';

/** Starting a thread costs about what checking this many posts does, so a smaller site never has one. */
const BATCH = 100;

/** A file, as one collection reads it. */
export interface Job {
  file: string;
  collection?: string;
}

/** What the thread is told when it starts. */
export interface ThreadSetup {
  root: string;
  cacheDir: string;
  locale?: string;
  options: Options;
}

/** A request to the thread, which answers each in turn: a check with outcomes, a comparison with findings. */
export type ThreadRequest = { check: Job[] } | { compare: Subject[] } | 'save';

/**
 * Runs the language rules and the search for copies on a second core, while Astro loads and bundles on the first. It
 * reuses the last build's answer where the files, the options and our code are all the same.
 */
export class CheckThread {
  #setup: ThreadSetup;
  #onOutcome: (job: Job, outcome: Outcome) => void;
  #worker: Worker | undefined;
  #waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  #queued = new Set<string>();
  #batch: Job[] = [];
  #checks: Promise<void>[] = [];
  #comparison: { key: string; findings: Promise<Finding[]> } | undefined;

  constructor(setup: ThreadSetup, onOutcome: (job: Job, outcome: Outcome) => void) {
    // `similar` may hold a function, which can't be sent.
    this.#setup = { ...setup, options: { ...setup.options, similar: undefined } };
    this.#onOutcome = onOutcome;
  }

  /** Whether the site has turned out large enough for a thread. */
  get started(): boolean {
    return this.#worker !== undefined;
  }

  /** Queues a file, unless it has been queued before. */
  check({ file, collection }: Job): void {
    const key = `${collection}\0${file}`;
    if (this.#queued.has(key)) return;
    this.#queued.add(key);
    if (this.#batch.push({ file, collection }) >= BATCH) this.#send();
  }

  /** Waits for the outcome of every queued file. If there were too few to start a thread, they stay unchecked. */
  async settle(): Promise<void> {
    if (this.started) this.#send();
    await Promise.all(this.#checks);
  }

  /** Finds copies among files. Asked again about the same files, it gives the same promise. */
  compare(subjects: Subject[]): Promise<Finding[]> {
    const key = JSON.stringify(subjects);
    if (this.#comparison?.key !== key) this.#comparison = { key, findings: this.#ask({ compare: subjects }) };
    return this.#comparison.findings;
  }

  /** Has the thread save its answers for the next build, and ends it. */
  async stop(): Promise<void> {
    if (!this.#worker) return;
    await this.#ask('save');
    await this.#worker.terminate();
  }

  #send(): void {
    const jobs = this.#batch.splice(0);
    const adopted = this.#ask<Outcome[]>({ check: jobs }).then((outcomes) => {
      for (const [index, job] of jobs.entries()) this.#onOutcome(job, outcomes[index] as Outcome);
    });
    this.#checks.push(awaitedLater(adopted));
  }

  #ask<Answer>(request: ThreadRequest): Promise<Answer> {
    this.#worker ??= this.#start();
    this.#worker.ref();
    this.#worker.postMessage(request);
    return awaitedLater(
      new Promise<unknown>((resolve, reject) => this.#waiting.push({ resolve, reject })) as Promise<Answer>,
    );
  }

  #start(): Worker {
    // The parent's flags may be ones that a thread can't take, such as `--input-type`.
    const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData: this.#setup, execArgv: [] });
    worker.on('message', (answer) => {
      this.#waiting.shift()?.resolve(answer);
      // An idle thread must not keep the process alive when a build fails elsewhere.
      if (this.#waiting.length === 0) worker.unref();
    });
    worker.on('error', (error) => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
    return worker;
  }
}

/** Keeps a failure from counting as unhandled before anyone has come to await it. */
function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}
