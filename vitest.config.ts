import { defineConfig } from 'vitest/config';

/** A real Astro build or browser takes seconds, and far longer on a busy CI machine. */
const slow = { testTimeout: 180_000, hookTimeout: 180_000, globalSetup: 'test/support/build.ts' };

export default defineConfig({
  test: {
    // The tests mostly wait for processes of their own, so every core can take a file.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 } },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], ...slow } },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...slow } },
      { test: { name: 'compat', include: ['test/compat/**/*.test.ts'], ...slow } },
    ],
  },
});
