import { expect, test } from 'vitest';
import { beatenBy, nextToBeat, opponentFor, withWin } from './ladder';
import { HOUSE } from './roster';

const [ROCKY, LOOPY, ECHO, RANDOM, MIND_READER] = HOUSE;

test('a win leads upwards, then back to whoever was skipped', () => {
  expect(nextToBeat([])).toBe(ROCKY);
  expect(nextToBeat([], ECHO)).toBe(RANDOM);
  expect(nextToBeat(['@Rocky'], MIND_READER)).toBe(LOOPY);
  expect(nextToBeat(['@Rocky', '@Loopy', '@Echo', '@Random'], MIND_READER)).toBeUndefined();
  expect(opponentFor(HOUSE.map(({ name }) => name))).toBe(MIND_READER);
});

test('wins that an account has kept are nobody else’s', () => {
  const kept = { beaten: ['@Rocky'], keptBy: '7' };
  expect(['7', '8', undefined].map((userId) => beatenBy(kept, userId))).toEqual([['@Rocky'], [], []]);
  expect(withWin(kept, '7', ECHO)).toEqual({ beaten: ['@Rocky', '@Echo'], keptBy: null });
  expect(withWin(kept, undefined, ECHO)).toEqual({ beaten: ['@Echo'], keptBy: null });
});
