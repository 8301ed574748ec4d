import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const API_TESTS = ['test/api/**/*.test.ts'];
const BOT_WORKER = 'test/support/setup-bot-worker.ts';

export default defineConfig({
  resolve: {
    alias: [
      { find: '@', replacement: fileURLToPath(new URL('src', import.meta.url)) },
      // Otherwise graphql is loaded twice, as a module and as CommonJS, and refuses its own types.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
    ],
  },
  test: {
    // Generous, as they only end a test that has already gone wrong.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 25 } },
    allowOnly: false,
    isolate: false,
    // Two cores stay busy while one worker waits on a deadline or a fault.
    maxWorkers: 3,
    // Projects start in the order of their names, so short files fill the gaps that the long ones leave.
    projects: [
      { name: 'unit', include: ['src/**/*.test.ts'] },
      { name: 'api', include: API_TESTS, globalSetup: ['test/support/setup-embedded.ts', BOT_WORKER] },
      { name: 'postgres', include: API_TESTS, globalSetup: ['test/support/setup-postgres.ts', BOT_WORKER] },
      { name: 'engines', include: ['test/engines/*.test.ts'] },
      {
        name: 'long',
        include: ['test/servers/**/*.test.ts'],
        globalSetup: 'test/support/setup-postgres.ts',
        testTimeout: 240_000,
      },
    ].map((test) => ({ extends: true, test })),
  },
});
