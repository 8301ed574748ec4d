import { expect, test } from 'vitest';
import { rate } from './rating';

const rated = (rating, ratingDeviation) => ({ rating, ratingDeviation, ratingVolatility: 0.06 });

test("matches the worked example in Glickman's Glicko-2 paper", () => {
  const { rating, ratingDeviation } = rate(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ]);
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(ratingDeviation - 151.52)).toBeLessThan(0.02);
});
