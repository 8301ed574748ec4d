import { expect, test } from 'vitest';
import { withNews } from './snapshot';

const game = { version: 5, mySeat: 0, currentRound: 2, remainingMs: 4000, rounds: [] };
const held = { game, receivedAt: 1000, deadline: 5000 };

test.each([
  ['an older state', { version: 4 }],
  ['a state that was meant for someone without a seat', { version: 6, mySeat: null }],
])('%s is dropped', (_, change) => {
  expect(withNews(held, { ...game, ...change }, 2000)).toBe(held);
});

test.each([
  ['stays put when readings differ a little', { version: 6, remainingMs: 3100 }, 5000],
  ['stays put when the same state comes again late', { remainingMs: 4000 }, 5000],
  ['moves up when the clock has stood still', { remainingMs: 1000 }, 3000],
  ['moves back when the round starts afresh', { version: 6, remainingMs: 7000 }, 9000],
  ['follows a new round', { version: 6, currentRound: 3, remainingMs: 3100 }, 5100],
  ['goes when the game ends', { version: 6, currentRound: null, remainingMs: null }, null],
])('the deadline %s', (_, change, deadline) => {
  expect(withNews(held, { ...game, ...change }, 2000).deadline).toBe(deadline);
});

const rounds = (...numbers) => numbers.map((number) => ({ number }));

test('the latest rounds join on to those held, and a gap asks for the whole game', () => {
  const begun = { ...held, game: { ...game, rounds: rounds(1, 2, 3) } };
  const news = (...numbers) => withNews(begun, { ...game, version: 6, rounds: rounds(...numbers) }, 2000);
  expect(news(3, 4, 5).game.rounds).toEqual(rounds(1, 2, 3, 4, 5));
  expect(news(5, 6)).toEqual({ ...begun, behind: true });
});
