/** A failure that we expect and can explain, so it is shown without a stack. */
export class GateError extends Error {
  override name = 'GateError';
  /** What to do next. */
  hint: string;

  constructor(problem: string, hint: string) {
    super(problem);
    this.hint = hint;
  }
}

/** The message of whatever was thrown. */
export function errorMessage(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
