import type { Style } from '../report/style.ts';

/** The forms that output can take. */
export type OutputFormat = 'text' | 'json' | 'github' | 'html';

/** A command-line flag. One with a `value` takes an argument of that name. */
export interface Flag {
  description: string;
  value?: string;
}

/** One run of a command. */
export interface Invocation {
  positionals: string[];
  flags: Record<string, string | boolean | undefined>;
  format: OutputFormat;
  /** The project root: where the config file is, and where its globs start. */
  root: string;
  style: Style;
}

/** A subcommand. */
export interface Command {
  /** What follows the command's name in its usage line. */
  arguments: string;
  description: string;
  example: string;
  flags: Record<string, Flag>;
  /** The formats it can print besides text. */
  formats: OutputFormat[];
  /** Resolves to the exit status: 0 without errors, 1 with. A run that can't be made throws a `GateError`. */
  run(invocation: Invocation): Promise<0 | 1> | 0 | 1;
}
