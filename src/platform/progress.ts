/** The progress of one piece of work. */
export interface Progress {
  /** Counts `steps` more as done; one by default. */
  tick(steps?: number): void;
  stop(): void;
}

/** Starts following a piece of work of `total` steps. */
export type Tracker = (label: string, total: number) => Progress;

/** For work that nobody watches. */
export const untracked: Tracker = () => ({ tick() {}, stop() {} });
