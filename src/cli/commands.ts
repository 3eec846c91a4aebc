import type { Command } from './command.ts';

/** The commands by name. Each is loaded only when it runs, so that `scan` doesn't pay for the others. */
export const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  scan: () => import('./commands/scan.ts'),
  check: () => import('./commands/check.ts'),
  audit: () => import('./commands/audit.ts'),
  fix: () => import('./commands/fix.ts'),
  baseline: () => import('./commands/baseline.ts'),
  init: () => import('./commands/init.ts'),
  hook: () => import('./commands/hook.ts'),
  duplicates: () => import('./commands/duplicates.ts'),
  find: () => import('./commands/find.ts'),
  similar: () => import('./commands/similar.ts'),
};
