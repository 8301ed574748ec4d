import { expect, test } from 'vitest';
import { afterGame, deviationAt, FIRST_RATING, rate } from './rating';
import { after, DAY, msBetween } from './time';

const START = new Date('2030-01-01T09:00:00Z');
const day = (number) => after(START, number * DAY);
const rated = (rating, ratingDeviation) => ({ ...FIRST_RATING, rating, ratingDeviation, idleSince: START });

test("matches the worked example in Glickman's Glicko-2 paper", () => {
  const { rating, ratingDeviation } = rate(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ]);
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(ratingDeviation - 151.52)).toBeLessThan(0.02);
});

test.each([
  [-1, 60],
  [0.9, 60],
  [28, 80],
  [85, 110],
  [5000, 350],
])('after %d idle days a deviation of 60 is %d', (days, deviation) => {
  expect(deviationAt(rated(1500, 60), day(days))).toBe(deviation);
});

test('a game after a long absence moves the rating more, and the opponent’s less', () => {
  const [away, regular] = [rated(1500, 60), { ...rated(1500, 60), idleSince: day(365) }];
  const gain = (player, opponent) => afterGame(player, opponent, 1, day(365)).rating - 1500;
  expect(gain(away, regular)).toBeGreaterThan(5 * gain(regular, regular));
  expect(gain(regular, away)).toBeLessThan(gain(regular, regular));
});

test('a rating stays settled until idleness takes its deviation past 110', () => {
  const rating = afterGame(rated(1500, 60), rated(1500, 60), 1, START);
  expect(deviationAt(rating, after(rating.settledUntil, -1))).toBeLessThanOrEqual(110);
  expect(deviationAt(rating, rating.settledUntil)).toBeGreaterThan(110);
});

test('a player who wins every game stays settled for 30 days after each', () => {
  let rating = afterGame(rated(1500, 100), rated(1500, 60), 1, START);
  for (let game = 0; game < 500; game += 1) rating = afterGame(rating, rated(1200, 60), 1, START);
  expect(rating.ratingDeviation).toBeGreaterThan(110);
  expect([rating.settled, msBetween(START, rating.settledUntil)]).toEqual([true, 30 * DAY]);
});

test('one game does not settle a newcomer', () => {
  expect(afterGame(FIRST_RATING, FIRST_RATING, 1, START)).toMatchObject({
    settled: false,
    settledUntil: null,
  });
});
