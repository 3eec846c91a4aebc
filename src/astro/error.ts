import type { AstroIntegrationLogger } from 'astro';
import { GateError } from '../platform/errors.ts';
import { printable } from '../reporters/text.ts';

/**
 * An error that Astro prints as a message and a hint. Astro knows its errors by `type`, and would wrap the public
 * `AstroError` class in a second error and two stack traces when it is thrown from the content config.
 */
export function astroError(message: string, hint: string): Error {
  return Object.assign(new Error(printable(message)), {
    name: 'ContentGate',
    type: 'AstroError',
    hint: printable(hint),
    stack: '',
  });
}

/** Runs work on Astro's behalf, so that a failure we can explain is shown in Astro's way. */
export async function explainErrors<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof GateError ? astroError(error.message, error.hint) : error;
  }
}

/** A logger that also shows `onError` the errors that it is given. Astro's loaders log what they drop, and go on. */
export function watchErrors(
  logger: AstroIntegrationLogger,
  onError: (message: string) => void,
): AstroIntegrationLogger {
  return Object.assign(Object.create(logger), {
    error(message: string) {
      onError(message);
      logger.error(message);
    },
  });
}
