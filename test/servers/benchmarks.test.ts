import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

// Only that they still run against today's code: each stops at a wrong answer, and no figure is looked at.
test.each([
  ['bench', '--only main --contenders roshambo --games 2 --rounds 4 --repeats 1', '| Roshambo '],
  ['bench:scale', '--players 10000 --games-per-player 2 --samples 1 --only today', "| Today's table "],
])(
  'npm run %s prints its table',
  async (script, flags, row) => {
    const { stdout } = await promisify(execFile)('npm', [
      'run',
      script,
      '--',
      '--skip-build',
      ...flags.split(' '),
    ]);
    expect(stdout).toContain(row);
  },
  180_000,
);
