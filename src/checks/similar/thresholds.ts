/** The steps are finer towards 1, where models' scores crowd. */
const LADDER = [0.98, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1];

/** How many steps are shown on either side of the threshold in use. */
const STEPS_SHOWN = 3;

/** How many articles a threshold would flag. */
export interface ThresholdCount {
  threshold: number;
  flagged: number;
}

/** The counts for `chosen` and the thresholds around it, highest first. */
export function countsAround(chosen: number, scores: readonly number[]): ThresholdCount[] {
  const above = LADDER.filter((step) => step > chosen).slice(-STEPS_SHOWN);
  const below = LADDER.filter((step) => step < chosen).slice(0, STEPS_SHOWN);
  return [...above, chosen, ...below].map((threshold) => ({
    threshold,
    flagged: scores.filter((score) => score >= threshold).length,
  }));
}
