import { expect, test } from 'vitest';
import { steadyDeadline } from './game';

const read = { version: 5, currentRound: 2, deadline: 5000 };

test.each([
  ['stays put when readings differ a little', { version: 6, deadline: 5100 }, 5000],
  ['stays put when the same state comes again late', { deadline: 6000 }, 5000],
  ['moves up when the clock has stood still', { deadline: 3000 }, 3000],
  ['moves back when the round starts afresh', { version: 6, deadline: 9000 }, 9000],
  ['follows a new round', { version: 6, currentRound: 3, deadline: 5100 }, 5100],
  ['goes when the game ends', { version: 6, currentRound: null, deadline: null }, null],
])('the deadline %s', (_, change, deadline) => {
  expect(steadyDeadline({ read, deadline: 5000 }, { ...read, ...change })).toBe(deadline);
});
