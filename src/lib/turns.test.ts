import { range, without } from 'es-toolkit';
import { expect, test } from 'vitest';
import { hasTurn } from './turns';

const takers = (ids, period) => ids.filter((id) => hasTurn(id, without(ids, id), period));

test('each period is the turn of one node, and each node gets one', () => {
  expect(range(4).map((period) => takers(['c', 'a', 'b'], period))).toEqual([['a'], ['b'], ['c'], ['a']]);
});

test('none of many nodes waits more than eight periods', () => {
  const ids = range(10, 30).map(String);
  expect(
    range(8)
      .flatMap((period) => takers(ids, period))
      .sort(),
  ).toEqual(ids);
});
