import { expect, test } from 'vitest';
import { leaderOf, scoresOf, settleRound } from './round';

test.each([
  ['ROCK', 'ROCK', null],
  ['ROCK', 'PAPER', 1],
  ['ROCK', 'SCISSORS', 0],
  ['PAPER', 'ROCK', 0],
  ['PAPER', 'PAPER', null],
  ['PAPER', 'SCISSORS', 1],
  ['SCISSORS', 'ROCK', 1],
  ['SCISSORS', 'PAPER', 0],
  ['SCISSORS', 'SCISSORS', null],
  ['ROCK', null, 0],
  [null, 'SCISSORS', 1],
  [null, null, null],
])('%s against %s goes to seat %s', (first, second, winnerSeat) => {
  expect(settleRound(1, [first, second]).winnerSeat).toBe(winnerSeat);
});

test('a score counts the rounds that a seat won', () => {
  const scores = scoresOf([0, null, 1, 1].map((winnerSeat) => ({ winnerSeat })));
  expect([scores, leaderOf(scores), leaderOf([2, 2])]).toEqual([[1, 2], 1, null]);
});
