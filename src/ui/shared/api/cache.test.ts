import { gql } from '@apollo/client';
import { expect, test } from 'vitest';
import { createCache } from './cache';

const query = gql('{ game { id version mySeat rounds { number } } }');
const stateOf = (version, numbers, mySeat = 0) => ({
  __typename: 'Game',
  id: 'g',
  version,
  mySeat,
  rounds: numbers.map((number) => ({ __typename: 'Round', number })),
});
const held = stateOf(5, [1, 2, 3]);

test.each([
  ['joins the latest rounds on to those held', stateOf(6, [3, 4, 5]), stateOf(6, [1, 2, 3, 4, 5]), 6],
  ['sets an older state aside', stateOf(4, [1, 2]), held, 5],
  ['sets aside a state that was meant for a spectator', stateOf(6, [1, 2, 3], null), held, 6],
  ['sets aside a state that skips rounds', stateOf(9, [5, 6]), held, 9],
])('the cache %s', (_, answer, kept, versionForCaller) => {
  const cache = createCache();
  for (const game of [held, answer]) cache.writeQuery({ query, data: { game } });
  expect(cache.extract()['Game:g']).toEqual(kept);
  expect(cache.readQuery({ query }).game.version).toBe(versionForCaller);
});

test('an answer without a version leaves the game as it is', () => {
  const cache = createCache();
  cache.writeQuery({ query, data: { game: held } });
  cache.writeQuery({ query: gql('{ other { id mySeat } }'), data: { other: stateOf(1, [], 1) } });
  expect(cache.readQuery({ query })).toEqual({ game: held });
});

test('a tournament is kept by its code, at its newest', () => {
  const cache = createCache();
  for (const version of [2, 3, 1])
    cache.writeQuery({
      query: gql('{ tournament { code version } }'),
      data: { tournament: { __typename: 'Tournament', code: 'ABC', version } },
    });
  expect(cache.extract()['Tournament:ABC'].version).toBe(3);
});
