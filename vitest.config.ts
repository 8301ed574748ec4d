import { fileURLToPath } from 'node:url';
import { sortBy } from 'es-toolkit';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const API_TESTS = ['test/api/**/*.test.ts'];
const BOT_WORKER = 'test/support/setup-bot-worker.ts';

/** The API tests that can come out otherwise on a PostgreSQL server than on the embedded database. */
const SQL_TESTS = [
  // A server has many connections, so transactions race and take locks.
  'test/api/{database-errors,matchmaking,races,rankings,results,users}.test.ts',
  // A server may be an older version. With those above, these send the migrations and the hand-written SQL.
  'test/api/{bots,clubs,docs,lists,operator-log-upgrade,result-feed,storage}.test.ts',
];

/** Started late, one of these would run on alone at the end. */
const SLOWEST = /servers\/(many-reminders|package|tournaments|faults|bot-ladder|benchmarks)|api\/fuzz/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return sortBy(await super.sort(files), [({ moduleId }) => !SLOWEST.test(moduleId)]);
  }
}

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
    // As the built program runs. Otherwise graphql and others make slow checks that are meant for development.
    env: { NODE_ENV: 'production' },
    allowOnly: false,
    isolate: false,
    // Two cores stay busy while one worker waits on a deadline or a fault.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    projects: [
      { name: 'unit', include: ['src/**/*.test.ts'] },
      { name: 'api', include: API_TESTS, globalSetup: ['test/support/setup-embedded.ts', BOT_WORKER] },
      { name: 'postgres', include: API_TESTS, globalSetup: ['test/support/setup-postgres.ts', BOT_WORKER] },
      { name: 'engines', include: ['test/engines/*.test.ts'] },
      {
        name: 'long',
        include: ['test/servers/**/*.test.ts', ...SQL_TESTS],
        globalSetup: 'test/support/setup-postgres.ts',
        testTimeout: 240_000,
      },
    ].map((test) => ({ extends: true, test })),
  },
});
